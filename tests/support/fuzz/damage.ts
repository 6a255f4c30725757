import { randomInt } from 'node:crypto';
import fc from 'fast-check';

/* Random bytes get no further than a parser's first check, so the fuzz tests damage good inputs instead. */

const SECONDS = Number(process.env.FUZZ_SECONDS ?? 0);

/**
 * Tries a few seeded cases. With `FUZZ_SECONDS`, up to 500, it goes on for that long with new seeds. `FUZZ_SEED` repeats
 * the seed that a failure names.
 */
export async function fuzz<Values>(numRuns: number, property: fc.IAsyncProperty<Values>) {
  const end = Date.now() + SECONDS * 1000;
  let seed = Number(process.env.FUZZ_SEED ?? (SECONDS ? randomInt(2 ** 30) : 22));
  // Shrinking would meet a hang again and again, and a case is short to describe as it is.
  do await fc.assert(property, { seed: seed++, numRuns, endOnFailure: true, unbiased: true });
  while (Date.now() < end);
}

/** It only ends a hang. On a quiet machine, a lower `FUZZ_CAP_MS` finds what is merely slow. */
export const TIME_CAP = Number(process.env.FUZZ_CAP_MS ?? 90_000);
export const HEAP_CAP_MB = 512;

const PIECES = [
  ...' \t\n\r"\',;|.:-+/\\()[]<>&%$€#*=_0159aeExT年月😀İß\0\u00a0\u202e\ufeff\ufdfa',
  ...['', '""', '",', '\n"', '1,', '1.', '1 ', ', ', '0.', '000', 'a ', 'aB', '１', '\ud800', '\u0301\u0323'],
  ...['-1', '-0', '1e99', '1e999', '9'.repeat(17), '9'.repeat(59), '0.0000001', 'NaN', 'Infinity', '15%'],
  ...['0000-00-00', '9999-12-31', '1900-01-01', '31/02/2025', '24:00', '2025-03-09T02:30-14:00'],
  ...['__proto__', 'constructor', 'toString', '$&', '{{max}}', 'sep=', '##', 'Total', 'Plate: ', 'Card '],
  ...['km', 'gal', 'EUR', 'Diesel', 'Date', '2.00 ', '4.00 ', '&amp;', '&#0;', '&#x110000;', '&#xD800;'],
  ...['<a>', '<a/>', '</a>', '<!--', '<![CDATA[', ']]>', '<?', ' a="1"', '<!DOCTYPE a>', '<table>'],
];

const piece = fc.oneof(
  { weight: 6, arbitrary: fc.constantFrom(...PIECES) },
  {
    weight: 2,
    arbitrary: fc.tuple(...[1, 2].map(() => fc.constantFrom(...PIECES))).map((two) => two.join('')),
  },
  { weight: 1, arbitrary: fc.string({ unit: 'binary', maxLength: 4 }) },
);

const edit = fc.record({
  does: fc.constantFrom('replace', 'replace', 'replace', 'append', 'append', 'drop', 'copy'),
  /** Which value, counted round and round. */
  at: fc.nat(9999),
  /** How many values are dropped or copied. */
  span: fc.integer({ min: 1, max: 12 }),
  piece,
});

/** A few edits. One case in four repeats its last to `longest` characters, where a cost that is not linear shows. */
export function damages(longest: number) {
  return fc.record({
    edits: fc.array(edit, { minLength: 1, maxLength: 4 }),
    length: fc.constantFrom(0, 0, 0, 0, 0, 300, longest / 10, longest),
  });
}

type Damage = ReturnType<typeof damages> extends fc.Arbitrary<infer Value> ? Value : never;

/** What lies between two values: in a line of cells, in XML, and in print. */
export const GAPS = { cells: /([,;\t\n])/, xml: /("|<\/?[\w:]+|\/?>)/, words: /(\s+)/ };

export function damaged(text: string, gaps: RegExp, { edits, length }: Damage) {
  return edits.reduce((before, { does, at, span, piece }, index) => {
    const parts = before.split(gaps);
    const place = 2 * (at % Math.ceil(parts.length / 2));
    const added = does === 'copy' ? parts.slice(place, place + 2 * span).join('') : piece;
    const times = index === edits.length - 1 ? Math.ceil(length / (added.length || 1)) || 1 : 1;
    if (does === 'drop') parts.splice(place, 2 * span);
    else if (does === 'copy') parts[place] = added.repeat(times) + parts[place];
    else parts[place] = (does === 'append' ? parts[place] : '') + added.repeat(times);
    return parts.join('');
  }, text);
}
