import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { ChargeTotals, ImportReport } from '@/domain/import/contract';
import { useFormat } from '@/hooks/use-format';

interface Figure {
  label: string;
  value: string;
  color?: string;
}

/** Unlike units are never added up. */
const AMOUNTS = [
  ['fuelAmount', 'fuel', 'volume'],
  ['energyAmount', 'energy', 'energy'],
  ['massAmount', 'gas', 'mass'],
  ['additiveAmount', 'additive', 'volume'],
] as const;

function Figures({ figures, large }: { figures: Figure[]; large?: boolean }): ReactElement {
  const layout = large
    ? {
        display: 'grid',
        gridTemplateColumns: { xs: '1fr 1fr', md: `repeat(${figures.length}, 1fr)` },
        gap: 2,
      }
    : { display: 'flex', flexWrap: 'wrap', columnGap: 5, rowGap: 1.5, borderTop: 1, borderColor: 'divider' };
  return (
    <Box component="dl" sx={{ ...layout, m: 0, p: 2 }}>
      {figures.map(({ label, value, color }) => (
        <div key={label}>
          <Typography component="dt" variant="body2" color="text.secondary">
            {label}
          </Typography>
          <Typography component="dd" aria-label={label} variant={large ? 'h4' : 'subtitle1'} color={color}>
            {value}
          </Typography>
        </div>
      ))}
    </Box>
  );
}

function ChargeFigures({ totals }: { totals: ChargeTotals }): ReactElement {
  const { t } = useTranslation();
  const format = useFormat();
  const counts = (['merged', 'newCards'] as const).filter((name) => totals[name] > 0);
  return (
    <Figures
      figures={[
        { label: t('resources.charges.fields.billed'), value: format.quantity(totals.billed, 'money') },
        { label: t('resources.charges.fields.total'), value: format.quantity(totals.total, 'money') },
        {
          label: t('importing.totals.period'),
          value: `${format.date(totals.startDate)} – ${format.date(totals.endDate)}`,
        },
        ...counts.map((name) => ({
          label: t(`statements.preview.${name}`),
          value: format.number(totals[name]),
        })),
      ]}
    />
  );
}

/** What happens to the file's rows, and the totals to check against the source. */
export function ReportFigures({ report, isDone }: { report: ImportReport; isDone?: boolean }): ReactElement {
  const { t } = useTranslation();
  const format = useFormat();
  const { imported, duplicates, rejected, skipped, leftOut, totals } = report;
  const count = (
    name: 'ready' | 'imported' | 'duplicates' | 'rejected' | 'ignored',
    value: number,
    color?: string,
  ): Figure => ({
    label: t(`importing.counts.${name}`),
    value: format.number(value),
    color: value > 0 ? color : 'text.secondary',
  });
  const isUpdate = report.digest !== null;
  const counts = [
    ...(isUpdate
      ? [
          {
            ...count('ready', report.updated, 'success'),
            label: t(isDone ? 'editing.update.updated' : 'editing.update.ready'),
          },
        ]
      : []),
    count(isDone ? 'imported' : 'ready', imported, 'success'),
    { ...count('duplicates', duplicates), ...(isUpdate && { label: t('editing.update.unchanged') }) },
    count('rejected', rejected, 'error'),
    count(
      'ignored',
      Math.max(
        skipped - rejected,
        leftOut.reduce((sum, { rowCount }) => sum + rowCount, 0),
      ),
    ),
  ];

  return (
    <Box sx={{ borderRadius: 1.5, bgcolor: 'background.default' }}>
      <Figures large figures={counts} />
      {report.charges && imported > 0 && <ChargeFigures totals={report.charges} />}
      {totals && imported > 0 && (
        <Figures
          figures={[
            ...AMOUNTS.filter(([name]) => totals[name]).map(([name, word, dimension]) => ({
              label: t(`importing.totals.${word}`),
              value: format.quantity(totals[name], dimension),
            })),
            { label: t('importing.totals.expense'), value: format.quantity(totals.totalExpense, 'money') },
            { label: t('resources.vehicles.many'), value: format.number(totals.vehicles) },
            {
              label: t('importing.totals.period'),
              value: `${format.date(totals.startDate)} – ${format.date(totals.endDate)}`,
            },
            { label: t('importing.totals.flagged'), value: format.number(totals.flagged) },
          ]}
        />
      )}
    </Box>
  );
}
