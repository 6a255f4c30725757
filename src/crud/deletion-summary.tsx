import Alert from '@mui/material/Alert';
import AlertTitle from '@mui/material/AlertTitle';
import Box from '@mui/material/Box';
import Skeleton from '@mui/material/Skeleton';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useApiQuery } from '@/hooks/use-api';
import { useFormat } from '@/hooks/use-format';
import { useTranslate } from '@/hooks/use-translate';
import { ArchiveButton } from './download/archive-button';

interface DeletionSummaryProps {
  business: { id: string; name: string };
  /** The way to hand this business over instead. */
  handover: ReactNode;
}

/** What deleting a business destroys, and the ways to keep it. Deleting an account shows one for each. */
export function DeletionSummary({ business, handover }: DeletionSummaryProps): ReactNode {
  const { t } = useTranslation();
  const translate = useTranslate();
  const format = useFormat();
  const { data: contents, error } = useApiQuery('GET ./deletion', { businessId: business.id }, { gcTime: 0 });
  const lines = Object.entries(contents?.counts ?? {})
    .map(([name, count]) => ({ label: translate([`resources.${name}.many`]), count }))
    .concat({ label: t('business.deletion.photos'), count: contents?.photos ?? 0 })
    .concat({ label: t('business.deletion.receipts'), count: contents?.receipts ?? 0 })
    .filter(({ count }) => count > 0);

  return (
    <Alert
      severity="error"
      icon={false}
      role="group"
      aria-label={business.name}
      sx={{ '& > div': { flex: 1 } }}
    >
      <AlertTitle sx={{ overflowWrap: 'anywhere' }}>
        {t('business.deletion.goes', { name: business.name })}
      </AlertTitle>
      {error?.message ?? (!contents && <Skeleton />)}
      <Box component="ul" sx={{ m: 0, p: 0 }}>
        {lines.map(({ label, count }) => (
          <Box component="li" key={label} sx={{ display: 'flex', justifyContent: 'space-between' }}>
            {label} <strong>{format.number(count)}</strong>
          </Box>
        ))}
      </Box>
      {contents?.paidTime.map(({ plan, lastDay, days }) => (
        <Box component="p" key={lastDay} sx={{ mt: 1, mb: 0, fontWeight: 600 }}>
          {t('business.deletion.paidTime', {
            plan: t(`options.plan.${plan}`),
            count: days,
            date: format.date(lastDay),
          })}
        </Box>
      ))}
      {/* The ways to keep the business: each is one button in this row. */}
      <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1, mt: 1.5 }}>
        <ArchiveButton businessId={business.id} size="small" />
        {handover}
      </Box>
    </Alert>
  );
}
