import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Panel } from '@/crud/panel';
import { REMINDER_DAYS } from '@/domain/billing/standing';

const TOPICS = ['billing.faq.change', 'billing.faq.over', 'billing.faq.count'] as const;
const CHARGING_TOPICS = ['payment.faq.when', 'payment.faq.renewal', 'payment.faq.card'] as const;

export function Questions({ charging }: { charging: boolean }): ReactElement {
  const { t } = useTranslation();
  return (
    <Panel title={t('billing.faq.title')}>
      <Box
        component="dl"
        sx={{ display: 'grid', gridTemplateColumns: { md: 'repeat(3, 1fr)' }, gap: '16px 32px', m: 0 }}
      >
        {[...TOPICS, ...(charging ? CHARGING_TOPICS : [])].map((topic) => (
          <div key={topic}>
            <Typography component="dt" variant="body2" gutterBottom sx={{ fontWeight: 600 }}>
              {t(`${topic}.question`)}
            </Typography>
            <Typography component="dd" variant="body2" color="text.secondary">
              {t(`${topic}.answer`, { days: REMINDER_DAYS })}
            </Typography>
          </div>
        ))}
      </Box>
    </Panel>
  );
}
