import { plainText } from '@/domain/import/words';
import { matchKey } from '@/domain/match-key';
import type { Problem } from '@/domain/problem';
import { resourceNamed } from '@/resources/registry';
import type { FieldOf } from '@/schema/field-types';
import { fieldsOfKind } from '@/schema/fields';
import type { Values } from '@/schema/row';
import { LIST_SEPARATOR } from '@/schema/sheet-columns';
import type { Outcome } from '@/schema/validate';
import type { Reader } from '@server/crud/reader';
import { pickableRows } from '@server/crud/rows';

/** Without case, accents or separators, nor the zeros in front of a number, which a spreadsheet drops. */
export function looseSpelling(label: string): string {
  return plainText(matchKey(label)).replace(/^0+(?=\d+$)/, '');
}

/** From the strictest to the loosest. */
const SPELLINGS: readonly ((label: string) => string)[] = [(label) => label, matchKey, looseSpelling];

const MOST_PIECES_IN_A_LABEL = 4;

/** Finds rows by what people call them: by the first of `names` that matches, and as exactly as can be. */
export class LabelIndex {
  readonly #ids = new Map<string, string[]>();

  constructor(private readonly names: readonly string[]) {}

  add(row: Values): void {
    for (const name of this.names) {
      const label = row[name];
      if (typeof label !== 'string') continue;
      SPELLINGS.forEach((spell, level) => {
        const key = `${name}:${level}:${spell(label)}`;
        // Two are enough to know that a label is not one row's.
        this.#ids.set(key, [...(this.#ids.get(key) ?? []).slice(0, 1), row.id as string]);
      });
    }
  }

  find(label: string, names = this.names): Outcome<string> {
    const params = { value: label.slice(0, 60) };
    for (const name of names) {
      for (const [level, spell] of SPELLINGS.entries()) {
        const [id, other] = this.#ids.get(`${name}:${level}:${spell(label)}`) ?? [];
        if (id) return other ? { problem: { code: 'ambiguousReference', params } } : { value: id };
      }
    }
    return { problem: { code: 'unknownReference', params } };
  }

  /** A label may itself hold the separator, so the longest run of pieces that is one wins. */
  findAll(list: string): { ids: string[]; problems: Problem[] } {
    const separator = /[;\n]/.test(list) ? LIST_SEPARATOR : ', ';
    const pieces = list
      .split(separator === LIST_SEPARATOR ? /[;\n]/ : ',')
      .flatMap((piece) => piece.trim() || []);
    const found = { ids: [] as string[], problems: [] as Problem[] };
    for (let from = 0, length: number; from < pieces.length; from += length) {
      const run = (size: number): Outcome<string> =>
        this.find(pieces.slice(from, from + size).join(separator));
      length = Math.min(MOST_PIECES_IN_A_LABEL, pieces.length - from);
      while (length > 1 && run(length).problem) length--;
      const outcome = run(length);
      if (outcome.problem) found.problems.push(outcome.problem);
      else found.ids.push(outcome.value);
    }
    return found;
  }
}

/** The rows that a field can point at. People who share a name are told apart by username or email. */
export async function loadLabels(reader: Reader, field: FieldOf<'reference' | 'links'>): Promise<LabelIndex> {
  const target = resourceNamed(field.target);
  const logins = fieldsOfKind(target, 'text').filter(
    ([, { format }]) => format === 'username' || format === 'email',
  );
  const names = [...target.title, ...logins.map(([name]) => name)];
  const index = new LabelIndex(names);
  for (const row of await pickableRows(reader, field)
    .select(['id', ...names])
    .execute())
    index.add(row);
  return index;
}
