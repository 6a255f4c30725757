import ExpandLess from '@mui/icons-material/ExpandLess';
import ExpandMore from '@mui/icons-material/ExpandMore';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useFormat } from '@/hooks/use-format';
import { distanceDriven } from './check-log';
import { DETAIL_FIELDS, isFolded, isUnplaced, METER_FIELDS, OPEN_GROUPS } from './log-fields';
import { LogInput } from './log-input';
import { assumesPrice, unlikelyTotal } from './log-values';
import type { LogForm } from './use-log-form';

/** What is known of the vehicle, or looks wrong, to show under each field. */
function useHints({ values, entered, vehicle, stored }: LogForm): Record<string, string | undefined> {
  const { t } = useTranslation();
  const format = useFormat();
  const hints: Record<string, string> = {};
  const product = unlikelyTotal(values, stored) ?? unlikelyTotal(values);
  if (product !== undefined) {
    hints.totalExpense = t('capture.hints.product', { total: format.quantity(product, 'money') });
  }
  if (stored && values.vehicleId !== stored.vehicleId) hints.vehicleId = t('capture.correction.move');
  if (!vehicle) return hints;

  if (vehicle.mileage !== null) {
    const distance = distanceDriven(values, vehicle);
    const last = t('capture.hints.lastReading', { reading: format.quantity(vehicle.mileage, 'distance') });
    hints.mileage = distance ? `${last} · +${format.quantity(distance, 'distance')}` : last;
  }
  if (vehicle.fuelGaugePercent !== null) {
    const level = format.quantity(vehicle.fuelGaugePercent, 'level');
    hints.fuelGaugeInitial = t(
      values.kind === 'fill' ? 'capture.hints.optionalLevel' : 'capture.hints.lastLevel',
      { level },
    );
  }
  if (assumesPrice(entered) && vehicle.lastFuelCost !== null) hints.fuelCost = t('capture.hints.lastPrice');
  hints.responsibleId = t('capture.hints.responsible');
  return hints;
}

const PAIRS = {
  display: 'grid',
  gridTemplateColumns: 'repeat(2, minmax(0, 1fr))',
  gap: '16px 12px',
  '& .MuiFormControlLabel-root': { mr: 0, minHeight: 44, lineHeight: 1.2 },
};

/** What an ordinary log needs, in the order of a stop at the pump, with the rest folded away. */
export function LogInputs({ form }: { form: LogForm }): ReactNode {
  const { t } = useTranslation();
  const hints = useHints(form);
  const { values, entered, fields, problems, stored } = form;
  // A stored log always has a date, which is no cause to push the correction's reason out of sight.
  const telling = stored ? METER_FIELDS : Object.keys(entered);
  const [isOpen, setOpen] = useState(
    () => isFolded(form.firstField) || telling.some((name) => isFolded(name) && entered[name]),
  );
  if (!isOpen && isFolded(problems[0]?.field)) setOpen(true);

  const isFill = values.kind === 'fill';
  const endsFull =
    isFill && values.fullTank && (stored?.fuelGaugeFinal ?? entered.fuelGaugeFinal ?? null) === null;
  const input = (name: string): ReactNode => (
    <LogInput key={name} form={form} name={name} hint={hints[name]} />
  );

  return (
    <>
      {OPEN_GROUPS.map(({ names, paired }) => (
        <Box key={names[0]} sx={paired && isFill ? PAIRS : { display: 'contents' }}>
          {names.filter((name) => !endsFull || name !== 'fuelGaugeFinal').map(input)}
        </Box>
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
      {isOpen && (
        <>
          {DETAIL_FIELDS.map(input)}
          <div>
            <Typography variant="h3" component="h2">
              {t('capture.form.meter')}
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
