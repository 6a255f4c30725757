import { groupBy } from '@/domain/group-by';
import type { Period } from '@/domain/calendar';
import { isCovered } from './coverage';
import { comparePurchases, findBest, pairWithin, vehicleAndNumberOf, vehicleOf } from './pair';
import {
  byFigures,
  byNearness,
  byNumber,
  FIGURES_REACH,
  figuresAgree,
  isSameProduct,
  NEAR_REACH,
  NUMBER_REACH,
  type Fit,
  type Purchase,
} from './rules';
import type { ChargeKind, ChargeState, MatchRule } from './states';

/** A fill that is not void. */
export interface Fill extends Purchase {
  vehicleId: string;
  localDate: string;
  paymentType: 'cash' | 'card' | null;
}

/** A charge, with what people decided about it. */
export interface Bill extends Purchase {
  total: number;
  kind: ChargeKind;
  localDate: string;
  byCard: boolean;
  /** Someone explained it, so it wants no log. */
  isSettled: boolean;
  linkedLogId: string | null;
  /** Logs that someone said are not its own. */
  unlinkedLogIds: readonly string[];
  /** The `figuresOf` a difference that someone accepted. It is a difference again once they change. */
  acceptedFigures: string | null;
}

export interface Match {
  fill: Fill;
  bill: Bill;
  rule: MatchRule;
  state: Exclude<ChargeState, 'unlogged'>;
}

export type Claim = Pick<Match, 'fill' | 'bill' | 'rule'>;

export function figuresOf(fill: Purchase, bill: Purchase): string {
  return [fill.id, fill.amount, fill.total, bill.amount, bill.total].join();
}

export function wantsLog({ kind, isSettled }: Pick<Bill, 'kind' | 'isSettled'>): boolean {
  return kind === 'fuel' && !isSettled;
}

function unlessUnlinked(fit: Fit): Fit<Fill, Bill> {
  return (fill, bill) => (bill.unlinkedLogIds.includes(fill.id) ? undefined : fit(fill, bill));
}

const sameNumber = unlessUnlinked(byNumber);
const sameFigures = unlessUnlinked(byFigures);

/** Whoever unlinked a charge does not want the next guess. And a cash fill would be blamed for a stolen card's charge. */
const merelyNear: Fit<Fill, Bill> = (fill, bill) =>
  bill.unlinkedLogIds.length > 0 || (bill.byCard && fill.paymentType === 'cash')
    ? undefined
    : byNearness(fill, bill);

/** Each is the other's best among those of their number. */
function claimByNumber(fills: readonly Fill[], bills: readonly Bill[]): Claim[] {
  const keyOf = ({ number }: Purchase): string | undefined => number?.key;
  const fillsByKey = groupBy(fills, keyOf);
  return [...groupBy(bills, keyOf)].flatMap(([key, group]) => {
    if (key === undefined) return [];
    const [rivals, alike] = [group.sort(comparePurchases), fillsByKey.get(key)?.sort(comparePurchases) ?? []];
    return rivals.flatMap((bill): Claim[] => {
      const fill = findBest(bill, alike, NUMBER_REACH, (other) => sameNumber(other, bill));
      const best = fill && findBest(fill, rivals, NUMBER_REACH, (other) => sameNumber(fill, other));
      return fill && best === bill ? [{ fill, bill, rule: 'number' }] : [];
    });
  });
}

function claimByDayAndTotal(fills: readonly Fill[], bills: readonly Bill[]): Claim[] {
  const keyOf = ({ localDate, total }: Fill | Bill): string => `${localDate} ${total}`;
  const fillsByKey = groupBy(fills, keyOf);
  return [...groupBy(bills, keyOf)].flatMap(([key, group]) => {
    const suitors = groupBy(group.sort(comparePurchases), (bill) => {
      const fits = (fill: Fill): boolean =>
        isSameProduct(fill, bill) && figuresAgree(fill, bill) && !bill.unlinkedLogIds.includes(fill.id);
      const alike = fillsByKey.get(key) ?? [];
      const first = alike.find(fits);
      return alike.some((fill) => fill !== first && fits(fill)) ? undefined : first;
    });
    return [...suitors].flatMap(([fill, rivals]): Claim[] => {
      const bill = fill && findBest(fill, rivals, FIGURES_REACH, (rival) => byFigures(fill, rival));
      return fill && bill ? [{ fill, bill, rule: 'figures' }] : [];
    });
  });
}

/** A charge with no vehicle may match on number, or on day and exact total where only one fill fits. */
export function claimFills(fills: readonly Fill[], bills: readonly Bill[]): Claim[] {
  if (bills.length === 0) return [];
  const numbered = claimByNumber(fills, bills);
  const taken = new Set<Purchase>(numbered.flatMap(({ fill, bill }) => [fill, bill]));
  const isLeft = (purchase: Purchase): boolean => !taken.has(purchase);
  return numbered.concat(claimByDayAndTotal(fills.filter(isLeft), bills.filter(isLeft)));
}

function stateOfPair(fill: Fill, bill: Bill): Match['state'] {
  if (figuresAgree(fill, bill)) return 'matched';
  return bill.acceptedFigures === figuresOf(fill, bill) ? 'settled' : 'differs';
}

/**
 * Pairs the fills and charges of any number of vehicles, one to one, whatever their order. `claim` is for a caller who
 * has only some vehicles' fills, and so must itself say which ones the charges with no vehicle take.
 */
export function matchCharges(fills: readonly Fill[], bills: readonly Bill[], claim = claimFills): Match[] {
  const freeFills = new Map(fills.map((fill) => [fill.id, fill]));
  const freeBills = new Set(bills.filter(wantsLog));
  const matches: Match[] = [];
  const take = ({ fill, bill, rule }: Claim): void => {
    if (!freeBills.has(bill) || !freeFills.delete(fill.id)) return;
    freeBills.delete(bill);
    matches.push({ fill, bill, rule, state: stateOfPair(fill, bill) });
  };
  const apply = (
    rule: MatchRule,
    keyOf: typeof vehicleOf | typeof vehicleAndNumberOf,
    reach: number,
    fit: Fit<Fill, Bill>,
  ): void => {
    for (const [fill, bill] of pairWithin(freeFills.values(), freeBills, keyOf, reach, fit))
      take({ fill, bill, rule });
  };

  for (const bill of [...freeBills].filter(({ linkedLogId }) => linkedLogId).sort(comparePurchases)) {
    const fill = freeFills.get(bill.linkedLogId ?? '');
    if (fill) take({ fill, bill, rule: 'link' });
  }
  apply('number', vehicleAndNumberOf, NUMBER_REACH, sameNumber);
  apply('figures', vehicleOf, FIGURES_REACH, sameFigures);
  const withoutVehicle = [...freeBills].filter(({ vehicleId }) => vehicleId === null);
  claim([...freeFills.values()], withoutVehicle).forEach(take);
  apply('near', vehicleOf, NEAR_REACH, merelyNear);
  return matches;
}

export function chargeState(bill: Pick<Bill, 'kind' | 'isSettled'>, match?: Match): ChargeState {
  return match?.state ?? (wantsLog(bill) ? 'unlogged' : 'settled');
}

/** `covered` are the `coveredDays` of its vehicle. A log whose difference was accepted counts as matched. */
export function fillBilling(
  fill: Pick<Fill, 'paymentType' | 'localDate'>,
  match: Match | undefined,
  covered: readonly Period[] | undefined,
): 'matched' | 'differs' | 'uncharged' | null {
  if (match) return match.state === 'differs' ? 'differs' : 'matched';
  return fill.paymentType === 'card' && isCovered(fill.localDate, covered) ? 'uncharged' : null;
}
