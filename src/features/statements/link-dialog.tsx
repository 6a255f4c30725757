import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import FormControlLabel from '@mui/material/FormControlLabel';
import Radio from '@mui/material/Radio';
import RadioGroup from '@mui/material/RadioGroup';
import Typography from '@mui/material/Typography';
import { useList, type CrudFilter } from '@refinedev/core';
import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { ApiError } from '@/client/api-error';
import { ConfirmDialog } from '@/components/confirm-dialog';
import { Plate } from '@/components/plate';
import { StatusChip } from '@/components/status-chip';
import { LoadFailure, LoadingRows } from '@/crud/list/list-states';
import { useWording } from '@/crud/use-wording';
import { addDays, DAY } from '@/domain/calendar';
import { useFormat } from '@/hooks/use-format';
import { charges, type Charge } from '@/resources/charges';
import { fuelLogs, type FuelLog } from '@/resources/fuel-logs';
import { isCharge, stationOf, totalOf, vehicleOf, whenOf } from './pair';
import { useAnswer, type Question } from './use-decisions';

type Side = Charge | FuelLog;

const DAYS_AT_FIRST = 7;
const MOST_DAYS = 63;
const LOOKED_AT = 100;
const OFFERED = 8;
const OPTION = {
  m: 0,
  py: 0.75,
  borderTop: 1,
  borderColor: 'divider',
  '& .MuiFormControlLabel-label': { flex: 1, minWidth: 0 },
};

function isTaken(side: Side): boolean {
  return (isCharge(side) ? side.logId : side.chargeId) !== null;
}

function isCash(side: Side): boolean {
  return !isCharge(side) && side.paymentType === 'cash';
}

/** Those that are free, and not paid in cash, come first, and of them the nearest in time and money: a tenth of the total counts as a day. */
function likeliestFirst(known: Side, candidates: Side[]): Side[] {
  const distance = (side: Side): number =>
    Math.abs(Date.parse(side.occurredAt) - Date.parse(known.occurredAt)) / DAY +
    (10 * Math.abs(totalOf(side) - totalOf(known))) / (totalOf(known) || 1);
  return candidates.toSorted(
    (one, other) =>
      Number(isTaken(one)) - Number(isTaken(other)) ||
      Number(isCash(one)) - Number(isCash(other)) ||
      distance(one) - distance(other),
  );
}

/** What could be the other half. Where the vehicle is not sure, any vehicle's that has no other half yet. */
function useCandidates(
  known: Side,
  startDate: string,
  endDate: string,
): ReturnType<typeof useList<Side, ApiError>>[] {
  const equal = (values: Record<string, unknown>): CrudFilter[] =>
    Object.entries(values).map(([field, value]) => ({ field, operator: 'eq', value }));
  const isOfCharge = isCharge(known);
  const shared = {
    resource: isOfCharge ? fuelLogs.name : charges.name,
    pagination: { pageSize: LOOKED_AT },
    errorNotification: false,
  } as const;
  const within = equal({ startDate, endDate, kind: isOfCharge ? 'fill' : 'fuel' });
  const own = useList<Side, ApiError>({
    ...shared,
    filters: [...within, ...equal({ vehicleId: known.vehicleId })],
    queryOptions: { enabled: known.vehicleId !== null },
  });
  const isUnsure = !isOfCharge || known.vehicleId === null;
  const free: CrudFilter = { field: isOfCharge ? 'chargeId' : 'vehicleId', operator: 'null', value: true };
  const near: CrudFilter[] = [
    {
      field: isOfCharge ? 'totalExpense' : 'total',
      operator: 'gte',
      value: Math.floor(totalOf(known) * 0.6),
    },
    { field: isOfCharge ? 'totalExpense' : 'total', operator: 'lte', value: Math.ceil(totalOf(known) * 1.6) },
  ];
  const others = useList<Side, ApiError>({
    ...shared,
    filters: [...within, free, ...near],
    queryOptions: { enabled: isUnsure },
  });
  return [...(known.vehicleId === null ? [] : [own]), ...(isUnsure ? [others] : [])];
}

function Summary({ side }: { side: Side }): ReactElement {
  const { t } = useTranslation();
  const format = useFormat();
  const cash = useWording(fuelLogs).option('paymentType', 'cash');
  const facts = [stationOf(side), side.fuelAmount && format.of(side).aligned(side.fuelAmount, 'volume')];
  return (
    <Box
      component="span"
      sx={{
        display: 'grid',
        gridTemplateColumns: 'minmax(0, 1fr) auto',
        gap: '2px 12px',
        typography: 'body2',
      }}
    >
      <Box component="span" sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: '2px 8px' }}>
        <Plate>{vehicleOf(side) ?? t('statements.pair.noVehicle')}</Plate>
        {whenOf(side, format)}
        {isCash(side) && <StatusChip tone="warning" label={cash} />}
        {isTaken(side) && <StatusChip label={t('statements.link.taken')} />}
      </Box>
      <strong>{format.quantity(totalOf(side), 'money')}</strong>
      <Box component="span" sx={{ color: 'text.secondary', overflowWrap: 'anywhere' }}>
        {facts.filter(Boolean).join(' · ')}
      </Box>
    </Box>
  );
}

/** Finds the log of a charge, or the charge of a log. */
export function LinkDialog({ known, ...question }: Question & { known: Side }): ReactElement {
  const { t } = useTranslation();
  const format = useFormat();
  const { answer, dialog } = useAnswer(question);
  const [days, setDays] = useState(DAYS_AT_FIRST);
  const [pickedId, setPickedId] = useState<string>();
  const [from, to] = [addDays(known.localDate, -days), addDays(known.localDate, days)];
  const lists = useCandidates(known, from, to);
  const failed = lists.find(({ query }) => query.error)?.query;
  const isLoading = lists.some(({ query }) => query.isPending);
  const found = isLoading ? [] : lists.flatMap(({ result }) => result.data);
  const offered = likeliestFirst(known, found).slice(0, (OFFERED * days) / DAYS_AT_FIRST);
  // Never picked unasked: one whose pair a link would undo, and a fill paid in cash, whose link could hide a theft.
  const picked =
    offered.find(({ id }) => id === pickedId) ?? offered.find((side) => !isTaken(side) && !isCash(side));
  const title = t(isCharge(known) ? 'statements.link.log' : 'statements.link.charge');

  return (
    <ConfirmDialog
      {...dialog}
      wide
      title={title}
      confirmLabel={t('statements.actions.link')}
      disabled={!picked}
      onConfirm={() => picked && answer(isCharge(picked) ? { charge: picked } : { log: picked })}
    >
      <Box sx={{ p: 1.5, borderRadius: 1, bgcolor: 'action.hover' }}>
        <Summary side={known} />
      </Box>
      {failed?.error && <LoadFailure error={failed.error} onRetry={() => void failed.refetch()} />}
      {isLoading && <LoadingRows count={2} />}
      {!isLoading && !failed && offered.length === 0 && (
        <Typography color="text.secondary">
          {t('statements.link.none', { from: format.date(from), to: format.date(to) })}
        </Typography>
      )}
      <RadioGroup aria-label={title} value={picked?.id ?? ''} onChange={(_event, id) => setPickedId(id)}>
        {offered.map((side, index) => (
          <FormControlLabel
            key={side.id}
            value={side.id}
            control={
              <Radio
                size="small"
                autoFocus={index === 0}
                sx={{ mr: 0.5, '&.Mui-focusVisible': { outlineOffset: -6 } }}
              />
            }
            label={<Summary side={side} />}
            sx={{ ...OPTION, pr: 1.5 }}
          />
        ))}
      </RadioGroup>
      {days < MOST_DAYS && (
        <Button size="small" onClick={() => setDays(days * 3)} sx={{ alignSelf: 'start' }}>
          {t('statements.link.wider')}
        </Button>
      )}
    </ConfirmDialog>
  );
}
