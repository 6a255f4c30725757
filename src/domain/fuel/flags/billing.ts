import type { Billing, Flag, FlagCode, LedgerLog } from '@/domain/fuel/log';
import { exactly } from './finding';

/** These follow from a log and its charge alone, so they are found apart from the ledger, and come after its flags. */
export const BILLING_FLAGS: readonly FlagCode[] = ['billedDiffers', 'notBilled'];

export interface BilledLog extends Pick<LedgerLog, 'fuelAmount' | 'totalExpense'> {
  billing: Billing | null;
  /** The figures of its charge, where that has them. */
  billedTotal: number | null;
  billedAmount: number | null;
}

export function findBillingFlag(log: BilledLog): { flag: Flag; moneyAtStake: number } | undefined {
  const { billing, billedTotal, billedAmount } = log;
  const [total, amount] = [log.totalExpense ?? 0, log.fuelAmount ?? 0];
  if (billing === 'uncharged')
    return { flag: { code: 'notBilled', params: { total: exactly(total) } }, moneyAtStake: total };
  if (billing !== 'differs') return undefined;

  const params: Flag['params'] = { total: exactly(total), amount: exactly(amount) };
  if (billedTotal !== null) params.billedTotal = exactly(billedTotal);
  if (billedAmount !== null) params.billedAmount = exactly(billedAmount);
  const fuelApart = Math.abs(amount - (billedAmount ?? amount));
  const moneyAtStake = Math.max(
    Math.abs(total - (billedTotal ?? total)),
    amount > 0 ? Math.round((fuelApart * total) / amount) : 0,
  );
  return { flag: { code: 'billedDiffers', params }, moneyAtStake };
}
