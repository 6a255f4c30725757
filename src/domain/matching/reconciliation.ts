import { fromThousandths } from '@/domain/units';
import type { ChargeKind, ChargeState } from './states';

/** Every charge is in exactly one of these. */
export const BILL_PARTS = ['matched', 'differs', 'unlogged', 'settled', 'other', 'refunds', 'fees'] as const;
export type BillPart = (typeof BILL_PARTS)[number];

export const PART_OF_KIND = { other: 'other', refund: 'refunds', fee: 'fees' } as const;

export interface Tally {
  count: number;
  total: number;
}

/** A bill, explained. The parts' totals and the adjustments add up to `billed`. */
export type Reconciliation = Record<BillPart | 'uncharged', Tally> &
  Record<'billed' | 'adjustments' | 'difference', number>;

/** One charge, or the sums of several of one kind and state, in thousandths. */
export interface ChargeSums extends Tally {
  kind: ChargeKind;
  state: ChargeState;
  billed: number;
  difference: number;
}

/** It adds whole thousandths, so nothing is lost to rounding. */
export function explainBill(sums: readonly ChargeSums[], uncharged: Tally): Reconciliation {
  const add = (among: readonly ChargeSums[], figure: keyof Tally | 'billed' | 'difference'): number =>
    among.reduce((all, some) => all + some[figure], 0);
  const parts = BILL_PARTS.map((part) => {
    const among = sums.filter(({ kind, state }) => (kind === 'fuel' ? state : PART_OF_KIND[kind]) === part);
    return [part, { count: add(among, 'count'), total: fromThousandths(add(among, 'total')) }];
  });
  return {
    billed: fromThousandths(add(sums, 'billed')),
    ...(Object.fromEntries(parts) as Record<BillPart, Tally>),
    adjustments: fromThousandths(add(sums, 'billed') - add(sums, 'total')),
    difference: fromThousandths(add(sums, 'difference')),
    uncharged: { count: uncharged.count, total: fromThousandths(uncharged.total) },
  };
}
