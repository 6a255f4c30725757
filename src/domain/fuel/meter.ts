import type { LedgerLog } from './log';

export type MeterChange = Pick<LedgerLog, 'oldMeterEnd' | 'newMeterStart'>;

/** What a log's meter change adds to its own reading and to every later one; 0 without a change. */
export function meterShift({ oldMeterEnd, newMeterStart }: MeterChange): number {
  return oldMeterEnd === null || newMeterStart === null ? 0 : oldMeterEnd - newMeterStart;
}

/** What all these logs' changes add up to. Void logs count. */
export function totalMeterShift(logs: readonly MeterChange[]): number {
  return logs.reduce((total, log) => total + meterShift(log), 0);
}
