import SpeedOutlined from '@mui/icons-material/SpeedOutlined';
import Box from '@mui/material/Box';
import Button, { type ButtonProps } from '@mui/material/Button';
import Link from '@mui/material/Link';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link as RouterLink, useLocation, useNavigate } from 'react-router';
import { PhotoCutOut } from '@/components/photo-cut-out';
import type { RowProps } from '@/crud/extensions/extension';
import { rowRoute } from '@/crud/routes';
import { useWording } from '@/crud/use-wording';
import { NO_VALUE } from '@/schema/format';
import { useFormat } from '@/hooks/use-format';
import { useTranslate } from '@/hooks/use-translate';
import { fuelLogs, type FuelLog } from '@/resources/fuel-logs';
import { explanationText, type Translate } from '@/schema/wording';
import { flagText } from './flag-sentence';
import { mismatchesOf } from './photo-marks';
import { meterChangeRoute } from './routes';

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

/** The server words its own reasons in the user's saved language, which need not be the page's. */
function reasonOf(translate: Translate, { systemReason, overrideReason }: FuelLog): string {
  return systemReason ? explanationText(translate, systemReason) : (overrideReason ?? NO_VALUE);
}

export function ReasonCell({ row }: RowProps<FuelLog>): ReactElement {
  return <>{reasonOf(useTranslate(row), row)}</>;
}

interface MeterChangeButtonProps extends ButtonProps {
  log: FuelLog;
  /** The log that the change belongs on: this one, or the next. */
  targetId: string;
}

export function MeterChangeButton({ log, targetId, ...props }: MeterChangeButtonProps): ReactElement {
  const translate = useTranslate(log);
  const navigate = useNavigate();
  const { pathname, search } = useLocation();
  const label = targetId === log.id ? 'review.actions.meter' : 'review.actions.meterOnNext';
  return (
    <Button
      {...props}
      startIcon={<SpeedOutlined />}
      onClick={() => void navigate(meterChangeRoute(targetId, pathname + search))}
    >
      {translate([label])}
    </Button>
  );
}

/** The figures that differ, as the photos show them. */
function CutOuts({ log }: { log: FuelLog }): ReactElement {
  const { t } = useTranslation();
  const wording = useWording(fuelLogs, log);
  return (
    <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'flex-start', gap: 1, mt: 0.75 }}>
      {mismatchesOf(log).map(({ field, photo, box }) => (
        <PhotoCutOut
          key={field}
          src={log[photo] ?? ''}
          box={box}
          name={t('photoReader.cutOut', { field: wording.field(field) })}
        />
      ))}
    </Box>
  );
}

/** Why a log is in question, flag by flag. */
export function FlagList({ log }: { log: FuelLog }): ReactElement {
  const { t } = useTranslation();
  const translate = useTranslate(log);
  const format = useFormat().of(log);
  const wording = useWording(fuelLogs, log);
  const isOpen = log.status === 'flagged';
  return (
    <Box component="ul" sx={{ display: 'grid', gap: 1, m: 0, p: 0, typography: 'body2' }}>
      {log.flagDetails.map((flag) => (
        <Item key={flag.code} name={wording.option('flags', flag.code)} isOpen={isOpen}>
          {flagText(log, flag, translate, format)}{' '}
          {flag.params.otherId && (
            <Link
              component={RouterLink}
              to={rowRoute(fuelLogs, String(flag.params.otherId))}
              underline="always"
            >
              {t('review.other')}
            </Link>
          )}
          {flag.code === 'photoMismatch' && <CutOuts log={log} />}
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
