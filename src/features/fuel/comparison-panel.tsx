import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { DataTable, type TableColumn } from '@/components/data-table';
import type { RowProps } from '@/crud/extensions/extension';
import { LoadFailure, LoadingRows } from '@/crud/list/list-states';
import { Panel } from '@/crud/panel';
import { useIsPhone } from '@/crud/use-is-phone';
import { useWording } from '@/crud/use-wording';
import { COMPARED_FIELDS, type ComparedField, type Expectations } from '@/domain/fuel/expectations';
import { NO_VALUE } from '@/schema/format';
import { useFormat } from '@/hooks/use-format';
import { fuelLogs, type FuelLog } from '@/resources/fuel-logs';
import { EconomyCell } from './economy-cell';
import { useLogContext } from './use-log-context';

/** A recorded value stands out when it is further than this share from the expected one. */
const NOTABLE = 0.25;

function useColumns(log: FuelLog, expected: Partial<Expectations> = {}): TableColumn<ComparedField>[] {
  const { t } = useTranslation();
  const format = useFormat().of(log);
  const wording = useWording(fuelLogs, log);
  const write = (name: ComparedField, value?: number | null): string =>
    format.aligned(value, fuelLogs.fields[name].dimension);

  function compare(name: ComparedField): { difference: string; color?: string } {
    const [recorded, wanted = null] = [log[name], expected[name]];
    if (recorded === null || wanted === null) return { difference: NO_VALUE };
    const { dimension } = fuelLogs.fields[name];
    // Between the numbers that are shown, since an economy may be shown turned over.
    const [one = 0, other = 0] = [recorded, wanted].map((value) => format.shown(value, dimension));
    const size = Math.abs(one - other);
    const writeSize = (value: number): string =>
      name === 'economy'
        ? `${format.number(value, 1, 1)}\u00a0${format.unit(dimension)}`
        : write(name, value);
    const sign = writeSize(size) === writeSize(0) ? '' : one > other ? '+' : '−';
    const scale = dimension === 'level' ? 100 : Math.abs(other);
    return { difference: sign + writeSize(size), color: size > NOTABLE * scale ? 'warning.main' : undefined };
  }

  return [
    {
      label: t('review.comparison.figure'),
      isRowHeader: true,
      wraps: true,
      render: (name) => (
        <Box sx={{ py: { sm: 1 } }}>
          {wording.field(name)}
          {expected[name] !== null && (
            <Box sx={{ color: 'text.secondary', fontSize: 12 }}>{t(`review.comparison.basis.${name}`)}</Box>
          )}
        </Box>
      ),
    },
    {
      label: t('review.comparison.recorded'),
      isFigure: true,
      render: (name) => (
        <Box sx={{ fontWeight: 600, color: compare(name).color }}>
          {name === 'economy' ? <EconomyCell resource={fuelLogs} row={log} /> : write(name, log[name])}
        </Box>
      ),
    },
    { label: t('review.comparison.expected'), isFigure: true, render: (name) => write(name, expected[name]) },
    {
      label: t('review.comparison.difference'),
      isFigure: true,
      render: (name) => (
        <Box sx={{ color: compare(name).color ?? 'text.secondary' }}>{compare(name).difference}</Box>
      ),
    },
  ];
}

/** What was recorded, beside what the log's other values and the vehicle's history suggest. */
export function ComparisonPanel({ row }: RowProps<FuelLog>): ReactElement {
  const { t } = useTranslation();
  const isPhone = useIsPhone();
  const { data, error, retry } = useLogContext(row);
  const expected = data?.expected;
  const columns = useColumns(row, expected);
  const title = t('review.comparison.title');
  const canHaveStretch = row.meter !== 'none' && row.fuelType !== 'adblue' && !row.twoFuels;
  if (!expected)
    return (
      <Panel title={title}>{error ? <LoadFailure error={error} onRetry={retry} /> : <LoadingRows />}</Panel>
    );

  return (
    <Panel title={title}>
      <DataTable
        label={title}
        columns={isPhone ? columns.slice(0, -1) : columns}
        rows={COMPARED_FIELDS.filter((name) => row[name] !== null)}
        sx={{ mt: -1 }}
      />
      {row.volumePerHour !== null && (
        <Typography
          variant="body2"
          sx={{ display: 'flex', justifyContent: 'space-between', gap: 2, mt: 1.5 }}
        >
          {t('resources.fuel-logs.fields.volumePerHour')}
          <strong>
            <EconomyCell resource={fuelLogs} row={row} />
          </strong>
        </Typography>
      )}
      {row.twoFuels && row.economy !== null && (
        <Typography variant="body2" color="text.secondary" sx={{ mt: 1.5 }}>
          {t('dashboard.helped')}
        </Typography>
      )}
      {expected.fuelUsed === null && row.status !== 'void' && canHaveStretch && (
        <Typography variant="body2" color="text.secondary" sx={{ mt: 1.5 }}>
          {t('review.comparison.young')}
        </Typography>
      )}
    </Panel>
  );
}
