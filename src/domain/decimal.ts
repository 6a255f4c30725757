const UNGROUPED = /^(?<whole>\d*)(?:[.,](?<fraction>\d*))?$/;
const GROUPED =
  /^(?<whole>[1-9]\d{0,2}(?<group>[.,' ])\d{3}(?:\k<group>\d{3})*)(?:(?!\k<group>)[.,](?<fraction>\d*))?$/;

/**
 * Reads what a person types in a number box, in whole units. A single point or comma is always the decimal
 * mark, so `1,234` is a little over one; thousands marks are read where they can be nothing else.
 */
export function readDecimal(text: string): number | undefined {
  // A Chinese keyboard types full-width digits, and its full stop for a point.
  const typed = text.normalize('NFKC').replaceAll('。', '.').replaceAll('’', "'").trim();
  const digits = typed.replace(/^[-−+]/, '');
  const { whole = '', fraction = '' } = (UNGROUPED.exec(digits) ?? GROUPED.exec(digits))?.groups ?? {};
  if (whole === '' && fraction === '') return undefined;

  const magnitude = Number(`${whole.replace(/\D/g, '')}.${fraction}`);
  if (!Number.isFinite(magnitude)) return undefined;
  return /^[-−]/.test(typed) ? 0 - magnitude : magnitude;
}

/** Left to themselves, Spanish and Italian write 9999 beside 10.000. */
export const NUMBER_STYLE = { useGrouping: 'always', signDisplay: 'negative' } as const;
