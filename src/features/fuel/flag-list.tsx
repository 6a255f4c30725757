import Box from '@mui/material/Box';
import Link from '@mui/material/Link';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link as RouterLink } from 'react-router';
import { rowRoute } from '@/crud/routes';
import { useWording } from '@/crud/use-wording';
import { useViewer } from '@/providers/business-context';
import { useFormat } from '@/providers/use-format';
import { useTranslate } from '@/providers/use-translate';
import { fuelLogs, type FuelLog } from '@/resources/fuel-logs';
import { flagSentence } from './flag-sentence';
import { mayReview } from './may-review';

function Item({
  name,
  isOpen,
  children,
}: {
  name: string;
  isOpen: boolean;
  children: ReactNode;
}): ReactElement {
  return (
    <Box component="li" sx={{ listStyle: 'none', overflowWrap: 'anywhere' }}>
      <Box
        component="strong"
        sx={{ display: 'block', fontWeight: 650, color: isOpen ? 'warning.main' : undefined }}
      >
        {name}
      </Box>
      {children}
    </Box>
  );
}

/** Why a log is in question, flag by flag. */
export function FlagList({ log }: { log: FuelLog }): ReactElement {
  const { t } = useTranslation();
  const translate = useTranslate();
  const format = useFormat();
  const wording = useWording(fuelLogs);
  // An operator may not open another driver's fill.
  const seesOthers = mayReview(useViewer());
  const isOpen = log.status === 'flagged';
  return (
    <Box component="ul" sx={{ display: 'grid', gap: 1, m: 0, p: 0, typography: 'body2' }}>
      {log.flagDetails.map((flag) => (
        <Item key={flag.code} name={wording.option('flags', flag.code)} isOpen={isOpen}>
          {flagSentence(flag, translate, format)}{' '}
          {flag.params.otherId && seesOthers && (
            <Link
              component={RouterLink}
              to={rowRoute(fuelLogs, String(flag.params.otherId))}
              underline="always"
            >
              {t('review.other')}
            </Link>
          )}
        </Item>
      ))}
      {log.flagDetails.length === 0 && (
        <Item name={t('review.held.title')} isOpen={isOpen}>
          {t('review.held.text')}
        </Item>
      )}
    </Box>
  );
}
