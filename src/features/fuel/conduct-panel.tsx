import Box from '@mui/material/Box';
import Skeleton from '@mui/material/Skeleton';
import Typography from '@mui/material/Typography';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Stat } from '@/components/stat';
import type { RowProps } from '@/crud/extensions/extension';
import { LoadFailure } from '@/crud/list/list-states';
import { Panel } from '@/crud/panel';
import { measuresFor } from '@/domain/fuel/shown-measures';
import { FLAGGED_STATUSES, type Conduct, type PersonSummary } from '@/domain/fuel/summaries';
import { ROLES } from '@/domain/roles';
import { useApiQuery } from '@/hooks/use-api';
import { useFormat } from '@/hooks/use-format';
import { useMeasures, type MeasureName } from '@/hooks/use-measures';
import { fuelLogs } from '@/resources/fuel-logs';
import type { User } from '@/resources/users';
import { logsRoute } from './routes';

const TILES = { display: 'grid', gridTemplateColumns: 'repeat(auto-fit, minmax(132px, 1fr))', gap: 2, m: 0 };
const DOT = { position: 'absolute', top: '50%', borderRadius: '50%', transform: 'translate(-50%, -50%)' };

/** Everyone's efficiency as a dot on one line, with this person's marked. */
function Placing({ place, efficiencies }: PersonSummary): ReactElement {
  const { t } = useTranslation();
  const { text } = useMeasures();
  const [highest = 0, lowest = 0, own = 0] = [
    efficiencies[0],
    efficiencies.at(-1),
    efficiencies[(place ?? 1) - 1],
  ];
  const leftOf = (value: number): number => Math.round((100 * (value - lowest)) / (highest - lowest || 1));
  if (place === null) {
    return (
      <Typography variant="body2" color="text.secondary" sx={{ mt: 2 }}>
        {t('summaries.noPlace')}
      </Typography>
    );
  }
  return (
    <Box
      sx={{
        mt: 2,
        display: 'flex',
        flexWrap: 'wrap',
        alignItems: 'center',
        gap: '4px 24px',
        typography: 'body2',
      }}
    >
      {t('summaries.place', { place, total: efficiencies.length })}
      <Box
        aria-hidden
        sx={{ flex: '1 1 260px', display: 'flex', alignItems: 'center', gap: 2, color: 'text.secondary' }}
      >
        {text('efficiency', lowest)}
        <Box sx={{ position: 'relative', flex: 1, height: 2, bgcolor: 'divider' }}>
          {[...new Set(efficiencies.map(leftOf))].map((left) => (
            <Box
              key={left}
              style={{ left: `${left}%` }}
              sx={{ ...DOT, width: 8, height: 8, bgcolor: 'text.disabled' }}
            />
          ))}
          <Box
            style={{ left: `${leftOf(own)}%` }}
            sx={{ ...DOT, width: 16, height: 16, bgcolor: 'primary.main' }}
          />
        </Box>
        {text('efficiency', highest)}
      </Box>
    </Box>
  );
}

function Figures({ userId, summary }: { userId: string; summary: PersonSummary }): ReactElement {
  const { t } = useTranslation();
  const format = useFormat();
  const { stat, text } = useMeasures();
  const { period, own, others } = summary;
  const logs = (status: readonly string[] = []): string =>
    logsRoute({ responsibleId: userId, status }, period);
  const flagged = ({ flaggedLogs, logs: all }: Conduct): string =>
    format.aligned(all > 0 ? (100 * flaggedLogs) / all : null, 'percent');
  const beside = (key: 'others' | 'othersEach', value: string): ReactNode =>
    others.people > 0 && (
      <Typography variant="body2" color="text.secondary" sx={{ fontSize: 13 }}>
        {t(`summaries.${key}`, { value })}
      </Typography>
    );
  const sums = [
    'cost',
    measuresFor(own, 'distance')[0],
    ...(own.lossCost > 0 ? ['lossCost'] : []),
  ] as MeasureName[];

  return (
    <>
      <Box component="dl" sx={TILES}>
        <Stat large {...stat(own, 'efficiency')}>
          {beside('others', text('efficiency', others.efficiency))}
        </Stat>
        <Stat
          large
          label={t('summaries.flagged', { flagged: own.flaggedLogs, logs: own.logs })}
          how={t('summaries.flaggedHow')}
          value={flagged(own)}
          to={own.flaggedLogs > 0 ? logs(FLAGGED_STATUSES) : undefined}
        >
          {beside('others', flagged(others))}
        </Stat>
        {sums.map((name) => {
          const total = others[name as 'distance'];
          return (
            <Stat key={name} large {...stat(own, name)} to={logs(name === 'lossCost' ? ['loss'] : [])}>
              {beside('othersEach', text(name, total && total / others.people))}
            </Stat>
          );
        })}
      </Box>
      {others.people > 0 && <Placing {...summary} />}
    </>
  );
}

/** How a person drives and logs, beside the others. Someone who is not an operator has it only if they have logged. */
export function ConductPanel({ row: { id, role } }: RowProps<User>): ReactNode {
  const { t } = useTranslation();
  const options = { live: [fuelLogs.name], placeholderData: undefined };
  const { data, error, retry } = useApiQuery('GET ./user/:id/summary', { params: { id } }, options);
  if (role !== ROLES.operator && !data?.own.logs) return null;
  return (
    <Panel title={t('summaries.conduct')}>
      {error && <LoadFailure error={error} onRetry={retry} />}
      {!data && !error && <Skeleton variant="rounded" height={122} />}
      {data?.own.logs === 0 && <Typography color="text.secondary">{t('summaries.noLogs')}</Typography>}
      {data && data.own.logs > 0 && <Figures userId={id} summary={data} />}
    </Panel>
  );
}
