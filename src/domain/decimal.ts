const UNGROUPED = /^(?<whole>\d*)(?:[.,](?<fraction>\d*))?$/;
const GROUPED =
  /^(?<whole>[1-9]\d{0,2}(?<group>[.,' ])\d{3}(?:\k<group>\d{3})*)(?:(?!\k<group>)[.,](?<fraction>\d*))?$/;

/** No number is this long, and normalising a long text can take minutes. */
const LONGEST = 200;

/** A Chinese keyboard types full-width digits, and its full stop for a point. */
export function tidyDigits(text: string): string {
  if (text.length > LONGEST) return text.trim();
  return text.normalize('NFKC').replaceAll('。', '.').replaceAll('’', "'").trim();
}

/**
 * Reads a number with no regard to language. A single point or comma is the decimal mark, and thousands marks
 * are read where they can be nothing else. For what a person types, use `readNumber`.
 */
export function readDecimal(text: string): number | undefined {
  const typed = tidyDigits(text);
  const digits = typed.replace(/^[-−+]/, '');
  const { whole = '', fraction = '' } = (UNGROUPED.exec(digits) ?? GROUPED.exec(digits))?.groups ?? {};
  if (whole === '' && fraction === '') return undefined;

  const magnitude = Number(`${whole.replace(/\D/g, '')}.${fraction}`);
  if (!Number.isFinite(magnitude)) return undefined;
  return /^[-−]/.test(typed) ? 0 - magnitude : magnitude;
}

/** Left to themselves, Spanish and Italian write 9999 beside 10.000. */
export const NUMBER_STYLE = { useGrouping: 'always', signDisplay: 'negative' } as const;
