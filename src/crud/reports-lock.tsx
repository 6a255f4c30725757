import LockOutlined from '@mui/icons-material/LockOutlined';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { MessageView } from '@/components/message-view';
import { PageHeader } from '@/components/page-header';
import { useBusiness } from '@/hooks/business-context';
import { ModuleTabs } from './list/module-tabs';

/** Stands in for a page of reports on a plan without them. Only the owner can change that. */
export function ReportsLock({ title }: { title: string }): ReactElement {
  const { t } = useTranslation();
  const { owner } = useBusiness();
  return (
    <>
      <PageHeader title={title} />
      <ModuleTabs module="reports" />
      <MessageView
        level="h2"
        icon={<LockOutlined fontSize="large" />}
        title={t('errors.planFeature')}
        message={t('reports.locked')}
      >
        {owner ? (
          <Button variant="contained" component={Link} to="/pricing">
            {t('shell.upgrade.seePlans')}
          </Button>
        ) : (
          <Typography>{t('shell.upgrade.member')}</Typography>
        )}
      </MessageView>
    </>
  );
}
