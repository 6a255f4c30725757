import type { FuelType } from '@/domain/fuel/fuel-types';
import { sum } from '@/domain/fuel/statistics';
import type { Problem } from '@/domain/problem';
import type { VolumeUnit } from '@/domain/units';

/** Money is in cents, and negative on a credit note. */
export interface InvoiceLine {
  /** `YYYY-MM-DD`. Neither kind of invoice has the time of a sale. */
  day: string;
  description: string;
  plate?: string;
  /** A line that sells fuel has this, even if it does not say which or how much. */
  fuel?: { type?: FuelType; amount?: number; unit?: VolumeUnit };
  /** With tax. */
  total: number;
  tax: number;
  /** Its share of what the invoice asks for. */
  billed: number;
}

export interface Invoice {
  format: 'sri' | 'fatturaPa';
  /** The same in every copy of the invoice, and in no other. */
  key: string;
  number: string;
  seller: { name: string; taxId: string; address?: string };
  /** An Italian buyer has a VAT number, a fiscal code, or both. */
  buyerTaxIds: string[];
  currency: string;
  lines: InvoiceLine[];
  warnings: Problem[];
}

/** Not yet rounded, but without the noise of binary fractions: 8.93 gives 893. */
export function inCents(money: number): number {
  return Number((money * 100).toPrecision(15));
}

/** Whole cents that add up to `target`. What the shares miss it by is spread over them by their size. */
export function spread(target: number, shares: readonly number[]): number[] {
  const missing = Math.round(target) - sum(shares);
  const size = sum(shares.map(Math.abs));
  const parts = shares.map((share) => {
    const exact = share + missing * (size === 0 ? 1 / shares.length : Math.abs(share) / size);
    return { cents: Math.floor(exact), rest: exact - Math.floor(exact) };
  });
  const left = Math.round(target) - sum(parts.map(({ cents }) => cents));
  for (const part of parts.toSorted((a, b) => b.rest - a.rest).slice(0, left)) part.cents++;
  return parts.map(({ cents }) => cents);
}

/**
 * Has the lines' `billed` add up to what the invoice asks for. That may hold a tip, a stamp duty or a discount on the
 * whole, which are in no line, so more than rounding is worth a warning.
 */
export function billLines(
  lines: readonly Omit<InvoiceLine, 'billed'>[],
  asked: number,
  isCredit: boolean,
): Pick<Invoice, 'lines' | 'warnings'> {
  const totals = lines.map(({ total }) => total);
  // A credit note is written with positive figures, but some programs write them negative.
  const sign = isCredit && sum(totals) > 0 ? -1 : 1;
  const owed = isCredit ? Math.abs(asked) * -sign : asked;
  const billed = spread(owed, totals);
  const signed = (value: number): number => value * sign + 0;
  return {
    lines: lines.map(({ fuel, total, tax, ...line }, at) => ({
      ...line,
      fuel: fuel && { ...fuel, amount: fuel.amount && Math.abs(fuel.amount) * (signed(total) < 0 ? -1 : 1) },
      total: signed(total),
      tax: signed(tax),
      billed: signed(billed[at] ?? 0),
    })),
    warnings:
      Math.abs(owed - sum(totals)) > lines.length
        ? [{ code: 'invoiceTotalDiffers', params: { lines: sum(totals) / 100, total: owed / 100 } }]
        : [],
  };
}

function bareTaxId(taxId: string): string {
  const bare = taxId.toUpperCase().replace(/[^A-Z\d]/g, '');
  // A VAT number may lead with its country, and a person's RUC is their identity number and 001.
  return bare.replace(/^(RUC|PIVA|[A-Z]{2})(?=\d+$)/, '').replace(/^(\d{10})001$/, '$1');
}

export function isMadeOutTo({ buyerTaxIds }: Pick<Invoice, 'buyerTaxIds'>, taxId: string): boolean {
  return buyerTaxIds.some((buyer) => bareTaxId(buyer) === bareTaxId(taxId));
}
