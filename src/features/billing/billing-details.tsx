import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { ActionButton } from '@/components/action-button';
import { Fact } from '@/crud/detail/fields-panel';
import { Panel } from '@/crud/panel';
import { useBusiness } from '@/hooks/business-context';

const DETAILS = ['legalName', 'taxId', 'address'] as const;

export function BillingDetails(): ReactElement {
  const { t } = useTranslation();
  const business = useBusiness();
  const edit = <ActionButton action="edit" size="small" variant="text" to={`/business/${business.id}`} />;
  return (
    <Panel title={t('payment.details.title')} actions={edit}>
      <Box
        component="dl"
        sx={{ display: 'grid', gridTemplateColumns: { sm: 'repeat(3, 1fr)' }, gap: '16px 32px', m: 0 }}
      >
        {DETAILS.map((field) => (
          <Fact key={field} label={t(`resources.businesses.fields.${field}`)}>
            {business[field]}
          </Fact>
        ))}
      </Box>
      <Typography variant="body2" color="text.secondary" sx={{ mt: 2 }}>
        {t('payment.details.note')}
      </Typography>
    </Panel>
  );
}
