import type { DecimalMark } from '@/domain/import/contract';

/** Excel reads a CSV file by the computer's region, whatever language the app is in. The browser's is the best sign. */
export function systemDecimalMark(): DecimalMark {
  return (0.5).toLocaleString(navigator.language).includes(',') ? ',' : '.';
}
