import ExpandLess from '@mui/icons-material/ExpandLess';
import ExpandMore from '@mui/icons-material/ExpandMore';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { Fragment, Suspense, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { productsOf } from '@/domain/fuel/fuel-types';
import { lastPriceOf } from '@/features/capture/loggable-vehicle';
import { distanceDriven } from './check-log';
import {
  DETAIL_FIELDS,
  isFolded,
  isUnplaced,
  METER_FIELDS,
  OPEN_GROUPS,
  PHOTO_GROUP,
  PHOTOS_FIRST,
} from './log-fields';
import { LogInput } from './log-input';
import { assumesPrice, unlikelyTotal } from './log-values';
import { ReadingStatus, ReadNote } from './reading-parts';
import type { LogForm } from './use-log-form';

/** What is known of the vehicle, or looks wrong, to show under each field. */
function useHints(form: LogForm): Record<string, string | undefined> {
  const { values, entered, given, vehicle, stored, words } = form;
  const { t } = useTranslation();
  const { format } = words;
  const hints: Record<string, string> = {};
  const product = unlikelyTotal(values, stored) ?? unlikelyTotal(values);
  if (product !== undefined) {
    hints.totalExpense = t('capture.hints.product', { total: format.quantity(product, 'money') });
  }
  if (stored && values.vehicleId !== stored.vehicleId) hints.vehicleId = t('capture.correction.move');
  if (!vehicle) return hints;

  if (vehicle.mileage !== null) {
    const distance = distanceDriven(values, vehicle);
    const last = t('capture.hints.lastReading', { reading: format.reading(vehicle.mileage) });
    hints.mileage = distance ? `${last} · +${format.reading(distance)}` : last;
  }
  if (form.product === 'adblue') hints.mileage = `${t('capture.hints.optional')} ${hints.mileage ?? ''}`;
  if (vehicle.fuelGaugePercent !== null) {
    const level = format.quantity(vehicle.fuelGaugePercent, 'level');
    hints.fuelGaugeInitial = t(
      values.kind === 'fill' ? 'capture.hints.optionalLevel' : 'capture.hints.lastLevel',
      { level },
    );
  }
  if (assumesPrice(given) && lastPriceOf(vehicle, form.product) !== null)
    hints.fuelCost = t('capture.hints.lastPrice');
  if (form.product === 'electric' && values.kind === 'fill')
    hints.fuelGaugeFinal = t('capture.hints.finalCharge');
  // The device knows only today's custom values of the vehicle.
  for (const [name, { custom }] of entered.occurredAt ? form.fields : []) {
    if (custom && entered[name] === undefined && values[name]) hints[name] = t('capture.hints.vehicleValue');
  }
  hints.responsibleId = t('capture.hints.responsible');
  return hints;
}

const PAIRS = {
  display: 'grid',
  gridTemplateColumns: 'repeat(2, minmax(0, 1fr))',
  gap: '16px 12px',
  '& > :last-child:nth-of-type(odd)': { gridColumn: '1 / -1' },
  '& .MuiFormControlLabel-root': { mr: 0, minHeight: 44, lineHeight: 1.2 },
};

/** It keeps its height while empty, so that the fields stay under the thumb when a reading starts or ends. */
const STATUS_LINE = { display: 'grid', alignContent: 'center', gap: 1, minHeight: 44, mt: -1.5, mb: -0.5 };

/** What an ordinary log needs, in the order of a stop at the pump, with the rest folded away. */
export function LogInputs({ form, isSending }: { form: LogForm; isSending: boolean }): ReactNode {
  const { t } = useTranslation();
  const hints = useHints(form);
  const { values, entered, fields, problems, stored, asset, idle, words } = form;
  const isOffered = productsOf(asset).some((fuel) => fuel === entered.fuelType);
  // A stored log always has a date, which is no cause to push the correction's reason out of sight.
  const telling = stored
    ? METER_FIELDS
    : Object.keys(entered).filter((name) => name !== 'fuelType' || !isOffered);
  const [isOpen, setOpen] = useState(
    () => isFolded(form.firstField) || telling.some((name) => isFolded(name) && entered[name]),
  );
  if (!isOpen && isFolded(problems[0]?.field)) setOpen(true);

  const meterTitle = words.say('capture.form.meter');
  const isFill = values.kind === 'fill';
  const endsFull =
    isFill && values.fullTank && (stored?.fuelGaugeFinal ?? entered.fuelGaugeFinal ?? null) === null;
  const input = (name: string): ReactNode => (
    <LogInput key={name} form={form} name={name} hint={hints[name]} />
  );

  return (
    <>
      {(form.reads ? PHOTOS_FIRST : OPEN_GROUPS).map(({ names, paired }) => (
        <Fragment key={names[0]}>
          <Box sx={paired && isFill ? PAIRS : { display: 'contents' }}>
            {names.filter((name) => !endsFull || name !== 'fuelGaugeFinal').map(input)}
          </Box>
          {names === PHOTO_GROUP.names && form.reads && form.vehicle && (
            <Box sx={STATUS_LINE}>
              <Suspense>
                <ReadingStatus form={form} vehicle={form.vehicle} isSending={isSending} />
              </Suspense>
            </Box>
          )}
          {names.includes('totalExpense') && form.figures.date && (
            <Suspense>
              <ReadNote form={form} name="date" figure={form.figures.date} />
            </Suspense>
          )}
        </Fragment>
      ))}
      {fields
        .map(([name]) => name)
        .filter(isUnplaced)
        .map(input)}
      <Button
        variant="outlined"
        aria-expanded={isOpen}
        endIcon={isOpen ? <ExpandLess /> : <ExpandMore />}
        onClick={() => setOpen(!isOpen)}
        sx={{ justifyContent: 'space-between' }}
      >
        {t('capture.form.more')}
      </Button>
      {isOpen && DETAIL_FIELDS.map(input)}
      {isOpen && !idle.includes('oldMeterEnd') && (
        <>
          <div>
            <Typography variant="h3" component="h2">
              {meterTitle}
            </Typography>
            <Typography variant="body2" color="text.secondary">
              {t('capture.form.meterHelp')}
            </Typography>
          </div>
          {METER_FIELDS.map(input)}
        </>
      )}
      <LogInput form={form} name="reason" />
    </>
  );
}
