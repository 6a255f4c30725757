import Box from '@mui/material/Box';
import Table from '@mui/material/Table';
import TableBody from '@mui/material/TableBody';
import TableCell from '@mui/material/TableCell';
import TableContainer from '@mui/material/TableContainer';
import TableHead from '@mui/material/TableHead';
import TableRow from '@mui/material/TableRow';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { RowProps } from '@/crud/extensions/extension';
import { LoadFailure, LoadingRows } from '@/crud/list/list-states';
import { Panel } from '@/crud/panel';
import { useIsPhone } from '@/crud/use-is-phone';
import { useWording } from '@/crud/use-wording';
import { COMPARED_FIELDS, type ComparedField } from '@/domain/fuel/expectations';
import { NO_VALUE } from '@/client/format';
import { useFormat } from '@/hooks/use-format';
import { fuelLogs, type FuelLog } from '@/resources/fuel-logs';
import { EconomyCell } from './economy-cell';
import { useLogContext } from './use-log-context';

/** A recorded value stands out when it is further than this share from the expected one. */
const NOTABLE = 0.25;

const TABLE_STYLE = {
  '& :is(td, th)': { px: { xs: 0.5, sm: 1 } },
  '& tbody :is(td, th)': { py: { sm: 1.75 } },
  '& td': { whiteSpace: 'nowrap' },
  '& tr > :first-of-type:is(th)': { pl: 0 },
  '& tr > :last-child': { pr: 0 },
  '& tbody tr:last-of-type > *': { border: 0 },
};

interface LineProps {
  log: FuelLog;
  name: ComparedField;
  expected: number | null;
}

function Line({ log, name, expected }: LineProps): ReactElement {
  const { t } = useTranslation();
  const format = useFormat();
  const wording = useWording(fuelLogs);
  const isPhone = useIsPhone();
  const { dimension } = fuelLogs.fields[name];
  const recorded = log[name];
  const write = (value: number | null): string => format.aligned(value, dimension);
  const size = recorded === null || expected === null ? null : recorded - expected;
  const sign = size === null || write(Math.abs(size)) === write(0) ? '' : size > 0 ? '+' : '−';
  const scale = dimension === 'level' ? 100 : Math.abs(expected ?? 0);
  const color = size !== null && Math.abs(size) > NOTABLE * scale ? 'warning.main' : undefined;
  return (
    <TableRow>
      <TableCell component="th" scope="row">
        {wording.field(name)}
        {expected !== null && (
          <Box sx={{ color: 'text.secondary', fontSize: 12 }}>{t(`review.comparison.basis.${name}`)}</Box>
        )}
      </TableCell>
      <TableCell align="right" sx={{ fontWeight: 600, color }}>
        {name === 'economy' ? <EconomyCell resource={fuelLogs} row={log} /> : write(recorded)}
      </TableCell>
      <TableCell align="right">{write(expected)}</TableCell>
      {!isPhone && (
        <TableCell align="right" sx={{ color: color ?? 'text.secondary' }}>
          {size === null ? NO_VALUE : sign + write(Math.abs(size))}
        </TableCell>
      )}
    </TableRow>
  );
}

/** What was recorded, beside what the log's other values and the vehicle's history suggest. */
export function ComparisonPanel({ row }: RowProps<FuelLog>): ReactElement {
  const { t } = useTranslation();
  const isPhone = useIsPhone();
  const { data, error, retry } = useLogContext(row);
  const expected = data?.expected;
  const title = t('review.comparison.title');
  if (!expected)
    return (
      <Panel title={title}>{error ? <LoadFailure error={error} onRetry={retry} /> : <LoadingRows />}</Panel>
    );

  return (
    <Panel title={title}>
      <TableContainer sx={{ mt: -1 }}>
        <Table size="small" aria-label={title} sx={TABLE_STYLE}>
          <TableHead>
            <TableRow>
              <TableCell>{t('review.comparison.figure')}</TableCell>
              <TableCell align="right">{t('review.comparison.recorded')}</TableCell>
              <TableCell align="right">{t('review.comparison.expected')}</TableCell>
              {!isPhone && <TableCell align="right">{t('review.comparison.difference')}</TableCell>}
            </TableRow>
          </TableHead>
          <TableBody>
            {COMPARED_FIELDS.filter((name) => row[name] !== null).map((name) => (
              <Line key={name} log={row} name={name} expected={expected[name]} />
            ))}
          </TableBody>
        </Table>
      </TableContainer>
      {expected.fuelUsed === null && row.status !== 'void' && (
        <Typography variant="body2" color="text.secondary" sx={{ mt: 1.5 }}>
          {t('review.comparison.young')}
        </Typography>
      )}
    </Panel>
  );
}
