import { useTranslation } from 'react-i18next';
import { useFormat } from '@/hooks/use-format';
import { distanceDriven } from './check-log';
import { assumesPrice, unlikelyTotal } from './log-values';
import type { LogForm } from './use-log-form';

/** What is known of the vehicle, or looks wrong, to show under each field. */
export function useHints({ values, entered, vehicle, stored }: LogForm): Record<string, string | undefined> {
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
