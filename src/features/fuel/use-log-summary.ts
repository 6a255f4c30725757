import { useWording } from '@/crud/use-wording';
import { useFormat } from '@/hooks/use-format';
import { fuelLogs, type FuelLog } from '@/resources/fuel-logs';

interface LogSummary {
  when: string;
  /** Its kind, and who is responsible. */
  what: string;
  /** A fill's amount, or the fall of a consumption's gauge. */
  fuel: string;
}

/** A log in a few words. */
export function useLogSummary(log: FuelLog): LogSummary {
  const format = useFormat();
  const wording = useWording(fuelLogs);
  const who = log.responsibleId && log.labels[log.responsibleId];
  const levels = [log.fuelGaugeInitial, log.fuelGaugeFinal].map((level) => format.quantity(level, 'level'));
  return {
    when: format.dateTime(log.occurredAt),
    what: [wording.option('kind', log.kind), who].filter(Boolean).join(' · '),
    fuel: log.kind === 'fill' ? format.aligned(log.fuelAmount, 'volume') : levels.join(' → '),
  };
}
