import Button from '@mui/material/Button';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { SettingsSection } from '@/components/settings-section';
import { webhooks } from '@/resources/webhooks';
import { routeOf } from '@/schema/resource';

export function WebhooksSection(): ReactElement {
  const { t } = useTranslation();
  const manage = (
    <Button variant="outlined" component={Link} to={routeOf(webhooks)}>
      {t('webhooks.manage')}
    </Button>
  );
  return (
    <SettingsSection title={t('resources.webhooks.many')} intro={t('webhooks.intro')} actions={manage} />
  );
}
