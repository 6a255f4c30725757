import Box from '@mui/material/Box';
import MenuItem from '@mui/material/MenuItem';
import TextField from '@mui/material/TextField';
import Typography from '@mui/material/Typography';
import { Suspense, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { PageHeader } from '@/components/page-header';
import { RowPicker } from '@/crud/inputs/row-picker';
import { LoadFailure, LoadingRows } from '@/crud/list/list-states';
import { ModuleTabs } from '@/crud/list/module-tabs';
import { PeriodFilter } from '@/crud/list/period-filter';
import { useAsWayBack } from '@/crud/list/use-way-back';
import { UnreadParameters } from '@/crud/list/unapplied-notice';
import { useWording } from '@/crud/use-wording';
import { BILL_PARTS, type Reconciliation } from '@/domain/matching/reconciliation';
import { useBusiness } from '@/hooks/business-context';
import { useMay } from '@/hooks/use-may';
import { charges } from '@/resources/charges';
import { fleets } from '@/resources/fleets';
import { fuelLogs } from '@/resources/fuel-logs';
import { AddFiles, FirstBill } from './add-files';
import { BillRows } from './bill-rows';
import { BillSummary } from './bill-summary';
import { daysOf, PastBills } from './past-bills';
import { useBill, type Bill } from './use-bill';

const ALL = 'all';
const FILTERS = {
  display: 'flex',
  flexWrap: 'wrap',
  gap: 1.25,
  '&& > *': { flex: '1 1 140px', minWidth: 0, maxWidth: { sm: 230 } },
};

function isEmpty(report: Reconciliation): boolean {
  return BILL_PARTS.every((part) => report[part].count === 0) && report.uncharged.count === 0;
}

function BillFilters({ bill: { selection, past, change, open } }: { bill: Bill }): ReactElement {
  const { t, i18n } = useTranslation();
  const wording = useWording(charges);
  const { hasFleets } = useBusiness();
  const { importId, fleetId, startDate = '', endDate = '' } = selection;
  const bills = past.data ?? [];
  return (
    <Box role="search" sx={FILTERS}>
      <TextField
        select
        size="small"
        label={t('statements.bill')}
        value={importId ?? ALL}
        onChange={({ target }) => open(target.value === ALL ? undefined : target.value)}
        sx={{ '&&&': { flexBasis: 320, maxWidth: { sm: 460 } } }}
      >
        <MenuItem value={ALL}>{t('statements.allCharges')}</MenuItem>
        {bills.map((one) => (
          <MenuItem key={one.id} value={one.id} sx={{ whiteSpace: 'normal', overflowWrap: 'anywhere' }}>
            {[one.fileName, daysOf(one, i18n.language)].filter(Boolean).join(' · ')}
          </MenuItem>
        ))}
        {importId && !bills.some(({ id }) => id === importId) && <MenuItem value={importId}>…</MenuItem>}
      </TextField>
      {(!importId || startDate || endDate) && (
        <PeriodFilter
          range={{ from: startDate, to: endDate }}
          onChange={({ from = startDate, to = endDate }) => change({ startDate: from, endDate: to })}
        />
      )}
      {hasFleets && (
        <RowPicker
          dense
          withArchived
          target={fleets.name}
          ids={fleetId ? [fleetId] : []}
          onChange={([id]) => change({ fleetId: id })}
          presentation={{ label: wording.field('fleetId') }}
        />
      )}
    </Box>
  );
}

function BillContent({ bill }: { bill: Bill }): ReactElement {
  const { t } = useTranslation();
  const { report, doubt, rows, past } = bill;
  const failed = [past, report, doubt, rows].filter(({ error }) => error);
  const error = failed[0]?.error;
  const isLoaded = report.data && doubt.data && rows.answer;
  return (
    <>
      {error && <LoadFailure error={error} onRetry={() => failed.forEach(({ retry }) => retry())} />}
      {!error && !isLoaded && <LoadingRows />}
      {report.data && isEmpty(report.data) && (
        <Typography role="status" color="text.secondary" sx={{ py: 6, textAlign: 'center' }}>
          {t('statements.noCharges')}
        </Typography>
      )}
      {report.data && doubt.data && rows.answer && !isEmpty(report.data) && (
        <Suspense fallback={<LoadingRows />}>
          <Box sx={{ opacity: report.isStale || doubt.isStale ? 0.6 : 1 }}>
            <BillSummary bill={bill} report={report.data} doubt={doubt.data} />
          </Box>
          <BillRows bill={bill} report={report.data} page={rows.answer} />
        </Suspense>
      )}
    </>
  );
}

export function StatementsPage(): ReactElement {
  const { t } = useTranslation();
  const bill = useBill();
  const mayAdd = useMay(charges, 'import');
  useAsWayBack(charges);
  useAsWayBack(fuelLogs);
  const { past, report, selection } = bill;
  const isFiltered = Object.values(selection).some(Boolean);
  const isUnused = past.answer?.total === 0 && !isFiltered && (!report.data || isEmpty(report.data));

  return (
    <>
      <PageHeader title={t('menu.statements')} actions={mayAdd && !isUnused && <AddFiles />} />
      <ModuleTabs module={charges.page.module} />
      <UnreadParameters read={{ ...selection, part: bill.part }} />
      {isUnused ? (
        <FirstBill />
      ) : (
        <Box sx={{ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 2 }}>
          {past.data && <BillFilters bill={bill} />}
          <BillContent bill={bill} />
          {(bill.rows.answer ?? bill.rows.error) && <PastBills bill={bill} />}
        </Box>
      )}
    </>
  );
}
