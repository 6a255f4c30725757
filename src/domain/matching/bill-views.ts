import { BILL_PARTS } from './reconciliation';

/**
 * Which rows of a bill are shown: one of its parts, the charges that are billed at other than their total, the logs
 * that have no charge, or all that is `open`, which still needs a person.
 */
export const BILL_VIEWS = ['open', ...BILL_PARTS, 'adjustments', 'uncharged'] as const;
export type BillView = (typeof BILL_VIEWS)[number];
