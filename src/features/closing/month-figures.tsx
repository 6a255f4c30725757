import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Tab from '@mui/material/Tab';
import Tabs from '@mui/material/Tabs';
import Typography from '@mui/material/Typography';
import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { DataTable, type TableColumn } from '@/components/data-table';
import { Plate } from '@/components/plate';
import { Stat } from '@/components/stat';
import { Panel } from '@/crud/panel';
import { useIsPhone } from '@/crud/use-is-phone';
import {
  billLineKey,
  billLines,
  MONEY,
  quantitiesIn,
  SPLITS,
  type BillLine,
  type SpendingLine,
  type Split,
} from '@/domain/closing';
import type { Reconciliation } from '@/domain/matching/reconciliation';
import { useFormat } from '@/hooks/use-format';
import { useMeasures } from '@/hooks/use-measures';
import { useMonthName, type MonthProps } from './month-report';

const FIRST_ROWS = 10;
const TILES = { display: 'grid', gridTemplateColumns: 'repeat(auto-fit, minmax(128px, 1fr))', gap: 2, m: 0 };

function SplitTable({ report, split }: MonthProps & { split: Split }): ReactElement {
  const { t } = useTranslation();
  const { label, text } = useMeasures();
  const isPhone = useIsPhone();
  const [count, setCount] = useState(FIRST_ROWS);
  const lines = report[split];
  const title = t(`closing.by.${split}`);
  const columns: TableColumn<SpendingLine>[] = [
    {
      isRowHeader: true,
      wraps: true,
      render: (line) =>
        split === 'byVehicle' && line.label ? (
          <Plate>{line.label}</Plate>
        ) : (
          (line.label ?? t(`closing.unnamed.${split}`))
        ),
    },
    ...(isPhone ? [] : quantitiesIn(report.totals)).map((name) => ({
      label: label(name),
      isFigure: true,
      render: (line: SpendingLine) => text(name, line[name] || null),
    })),
    ...MONEY.slice(isPhone ? 1 : 0).map((name) => ({
      label: t(`closing.${name}`),
      isFigure: true,
      render: (line: SpendingLine) => text('cost', line[name]),
    })),
  ];
  return (
    <>
      <DataTable label={title} columns={columns} rows={lines.slice(0, count)} rowKey={({ id }) => id ?? ''} />
      {count < lines.length && (
        <Button fullWidth onClick={() => setCount(5 * count)} sx={{ mt: 1 }}>
          {t('reports.showMore', { count: lines.length - count })}
        </Button>
      )}
    </>
  );
}

/** What the month's logs add up to, and where that went. */
export function SpendingPanel({ report }: MonthProps): ReactElement {
  const { t } = useTranslation();
  const { label, how, text } = useMeasures();
  const [split, setSplit] = useState<Split>('byStation');
  const { month, totals, withoutTax } = report;
  const title = t('closing.logged', { month: useMonthName()(month) });
  if (report.byVehicle.length === 0) {
    return (
      <Panel title={title}>
        <Typography color="text.secondary">{t('closing.noLogs')}</Typography>
      </Panel>
    );
  }

  return (
    <Panel title={title}>
      <Box component="dl" sx={TILES}>
        {MONEY.map((name) => (
          <Stat
            key={name}
            label={t(`closing.${name}`)}
            how={name === 'total' ? how('cost') : t(`closing.how.${name}`)}
            value={text('cost', totals[name])}
          />
        ))}
        {quantitiesIn(totals).map((name) => (
          <Stat key={name} label={label(name)} how={how(name)} value={text(name, totals[name])} />
        ))}
      </Box>
      {withoutTax.count > 0 && (
        <Typography variant="body2" color="text.secondary" sx={{ mt: 1.5 }}>
          {t('closing.withoutTax', { count: withoutTax.count, total: text('cost', withoutTax.total) })}
        </Typography>
      )}
      <Tabs
        value={split}
        onChange={(_event, chosen: Split) => setSplit(chosen)}
        variant="scrollable"
        scrollButtons={false}
        sx={{
          mt: 2,
          borderBottom: 1,
          borderColor: 'divider',
          '& .MuiTab-root': { px: { xs: 0.75, sm: 2 }, minWidth: 0 },
        }}
      >
        {SPLITS.map((name) => (
          <Tab key={name} value={name} label={t(`closing.by.${name}`)} />
        ))}
      </Tabs>
      <SplitTable key={month + split} report={report} split={split} />
    </Panel>
  );
}

/** The reconciliation. Once matching has gone on after closing, what it is now stands beside what was stored. */
export function BillPanel({ report: { reconciliation, afterClosing } }: MonthProps): ReactElement {
  const { t } = useTranslation();
  const format = useFormat();
  const now = afterClosing?.reconciliation ?? reconciliation;
  const hasMoved = JSON.stringify(billLines(now)) !== JSON.stringify(billLines(reconciliation));
  const styleOf = (name: BillLine['name']): object => ({
    fontWeight: name === 'billed' ? 650 : 400,
    color: name === 'difference' || name === 'uncharged' ? 'text.secondary' : undefined,
  });
  const figures = (label: string, bill: Reconciliation): TableColumn<BillLine> => ({
    label,
    isFigure: true,
    render({ name }) {
      const line = billLines(bill).find((one) => one.name === name);
      return (
        <Box sx={styleOf(name)}>
          {Boolean(line?.count) && (
            <Box component="span" sx={{ mr: 1, color: 'text.secondary', fontSize: 12 }}>
              ({format.number(line?.count)})
            </Box>
          )}
          {format.quantity(line?.total, 'money')}
        </Box>
      );
    },
  });
  const columns: TableColumn<BillLine>[] = [
    {
      isRowHeader: true,
      wraps: true,
      render: ({ name }) => <Box sx={styleOf(name)}>{t(billLineKey(name))}</Box>,
    },
    figures(t(hasMoved ? 'closing.bill.atClosing' : 'closing.total'), reconciliation),
    ...(hasMoved ? [figures(t('closing.bill.now'), now)] : []),
  ];
  const later = billLines(now);
  const rows = billLines(reconciliation).filter(
    (line, at) => line.name === 'billed' || [line, later[at]].some((one) => one?.count || one?.total),
  );
  return (
    <Panel title={t('closing.bill.title')}>
      <DataTable label={t('closing.bill.title')} columns={columns} rows={rows} sx={{ mt: -1 }} />
    </Panel>
  );
}
