import { MINUTE } from '@/domain/calendar';
import { codeOf } from '@/domain/coded-text';
import { toThousandths } from '@/domain/units';
import type { Field } from '@/schema/field-types';
import { serverKindOf } from '@server/crud/field-kinds';

/* A spreadsheet does not give back quite what it was given. What it does to a cell by itself is no change. */

function spaced(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}

/** Text of digits becomes a number, which loses the zeros in front, and the end of a long one. */
function isSameAsNumber(held: string, written: string): boolean {
  if (!/^\+?\d+$/.test(held)) return false;
  if (held.replace(/^\+?0*(?=\d)/, '') === written) return true;
  const [, digits] = /^(\d(?:[.,]\d+)?)e\+?\d+$/i.exec(written) ?? [];
  const precision = digits ? digits.replace(/\D/, '').length : /^\d{15}0+$/.test(written) ? 14 : undefined;
  if (precision === undefined) return false;
  const rounded = (text: string): string =>
    Number(text.replace(',', '.')).toPrecision(Math.min(precision, 15));
  return rounded(held) === rounded(written);
}

function pieces(list: string): string {
  return list.split(/[;\n]/).map(spaced).filter(Boolean).sort().join();
}

/** Whether what was read from a cell is the value that a row holds. A reference is read as its label. */
export function isSameAsHeld(
  field: Field,
  held: unknown,
  read: unknown,
  labels: Record<string, string>,
): boolean {
  if (field.kind === 'links' || field.kind === 'reference') {
    const named = [held ?? []].flat().map((id) => labels[id as string] ?? '');
    return pieces(named.join(';')) === pieces((read as string | null) ?? '');
  }
  if (held === null || read === null) return held === read;
  switch (field.kind) {
    case 'text': {
      const [was, is] = [spaced(held as string), spaced(read as string)];
      return (codeOf(field.codes, was) ?? was) === (codeOf(field.codes, is) ?? is) || isSameAsNumber(was, is);
    }
    case 'quantity': {
      // A sheet that is saved as text has its numbers as they were shown.
      const format = serverKindOf(field).format?.(field);
      const step = 10 ** (3 - ((format?.type === 'number' ? format.decimals : undefined) ?? 3));
      const [was, is] = [toThousandths(held as number), toThousandths(read as number)];
      return was === is || (is % step === 0 && Math.abs(was - is) <= step / 2);
    }
    case 'instant': {
      const [was, is] = [Date.parse(held as string), Date.parse(read as string)];
      return was >= is && was - is < (is % MINUTE === 0 ? MINUTE : 1000);
    }
    default:
      return held === read;
  }
}
