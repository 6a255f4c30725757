import { useWording, type Wording } from '@/crud/use-wording';
import { useFormat } from '@/hooks/use-format';
import { fuelLogs, type FuelLog } from '@/resources/fuel-logs';

interface LogSummary {
  when: string;
  /** Its kind, and who is responsible. */
  what: string;
  /** Empty if it has none. */
  reading: string;
  /** A fill's amount, or the fall of a consumption's gauge. */
  fuel: string;
}

/** Fill or consumption, with the product where the vehicle takes several. */
export function kindOf({ kind, fuelType, twoFuels }: FuelLog, { option }: Wording): string {
  if (fuelType === 'adblue') return option('fuelType', fuelType);
  return twoFuels && fuelType
    ? `${option('kind', kind)} · ${option('fuelType', fuelType)}`
    : option('kind', kind);
}

/** A log in a few words. */
export function useLogSummary(log: FuelLog): LogSummary {
  const format = useFormat().of(log);
  const wording = useWording(fuelLogs, log);
  const who = log.responsibleId && log.labels[log.responsibleId];
  const levels = [log.fuelGaugeInitial, log.fuelGaugeFinal].map((level) => format.quantity(level, 'level'));
  return {
    when: format.dateTime(log.occurredAt),
    what: [kindOf(log, wording), who].filter(Boolean).join(' · '),
    reading: log.mileage === null ? '' : format.quantity(log.mileage, 'distance'),
    fuel: log.kind === 'fill' ? format.aligned(log.fuelAmount, 'volume') : levels.join(' → '),
  };
}
