import Add from '@mui/icons-material/Add';
import Button from '@mui/material/Button';
import Skeleton from '@mui/material/Skeleton';
import Typography from '@mui/material/Typography';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { DialogHost } from '@/crud/actions/dialog-host';
import type { RowProps } from '@/crud/extensions/extension';
import { LoadFailure } from '@/crud/list/list-states';
import { Panel } from '@/crud/panel';
import { newRoute } from '@/crud/routes';
import { useMay } from '@/hooks/use-may';
import { reminders } from '@/resources/reminders';
import { vehicles } from '@/resources/vehicles';
import { DueList } from './due-list';
import { useDue } from './use-due';

function SubjectsDue({ subject }: { subject: Record<string, string> }): ReactElement {
  const { t } = useTranslation();
  const { data, error, retry, isStale } = useDue(subject);
  const items = isStale ? undefined : data;
  const add = useMay(reminders, 'create') && (
    <Button size="small" startIcon={<Add />} component={Link} to={newRoute(reminders, subject)}>
      {t('resources.reminders.add')}
    </Button>
  );
  return (
    <DialogHost>
      <Panel title={t('menu.pages.due')} actions={add}>
        {error && <LoadFailure error={error} onRetry={retry} />}
        {!items && !error && <Skeleton />}
        {items?.length === 0 && <Typography color="text.secondary">{t('reminders.nothingSoon')}</Typography>}
        {items && items.length > 0 && <DueList items={items} hasSubject={false} />}
      </Panel>
    </DialogHost>
  );
}

/** What is due on one vehicle or one person. */
export function DuePanel({ resource, row }: RowProps<{ id: string; archived: boolean }>): ReactNode {
  const name = resource.name === vehicles.name ? 'vehicleId' : 'userId';
  return useMay(reminders, 'list') && !row.archived && <SubjectsDue subject={{ [name]: row.id }} />;
}
