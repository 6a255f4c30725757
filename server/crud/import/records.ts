import { cellReader, Unreadable, type RowFacts } from '@/domain/import/cell-reader';
import type { Problem } from '@/domain/problem';
import { fromThousandths, toThousandths } from '@/domain/units';
import { customKeyOf } from '@/schema/custom-fields';
import type { Resource } from '@/schema/resource';
import type { Values } from '@/schema/row';
import { unguardedText } from '@/schema/sheet-columns';
import type { Actor } from '@server/platform/actor';
import { locate, type Findings } from './findings';
import type { Table, TableRow } from './table';

/** A row's values by target, in the business's units. A reference is still a label. */
export interface FileRecord {
  values: Values;
  errors: Problem[];
  warnings: Problem[];
  /** Links whose labels, where not known, are left out with a warning. */
  dispensable?: string[];
}

/** Past this many errors, only the first of each row is reported, so that a file of nonsense cannot fill the memory. */
const DETAILED_ERRORS = 5000;

/** These are read first: see `RowFacts`. */
const TELLS_OF_OTHERS = /^(timeOfDay|month|year|volumeUnit|meter|(secondF|f)uelType\d?)$/;

/** `known` is what holds of the row where its own cells do not say. */
export function recordReader(
  table: Table,
  business: Actor['business'],
): (row: TableRow, known?: Pick<RowFacts, 'meter'> & { fuelType?: string | null }) => FileRecord {
  const { constants } = table.sheet.start;
  const isGuarded = table.sheet.delimiter !== undefined;
  const tellsOfOthers = (name: string): boolean => TELLS_OF_OTHERS.test(name);
  const readers = table.columns
    .map((column, at) => ({
      ...column.target,
      at,
      read: cellReader(column, table.byColumn[at] ?? {}, business),
    }))
    .sort((a, b) => Number(tellsOfOthers(b.name)) - Number(tellsOfOthers(a.name)));

  return ({ cells, overflows }, known) => {
    const record: FileRecord = { values: { ...constants, ...known }, errors: [], warnings: [] };
    if (overflows) return { ...record, errors: [{ code: 'extraCells' }] };
    for (const { name, label, kind, lenient, at, read, settle } of readers) {
      const value = read(cells[at], record.values as RowFacts);
      if (value instanceof Unreadable) {
        const named = label && { params: { ...value.problem.params, label } };
        record[lenient ? 'warnings' : 'errors'].push({ ...value.problem, field: name, ...named });
      } else if (kind === 'text' && typeof value === 'string') {
        const text = isGuarded ? unguardedText(value) : value;
        record.values[name] = settle ? settle(text) : text;
      } else if (value !== undefined) record.values[name] = value;
    }
    return record;
  };
}

/** The values of declared and custom fields, with quantities at the three decimals that are stored. */
export function declaredValues({ fields }: Resource, values: Values): Values {
  const declared: Values = {};
  for (const [name, value] of Object.entries(values)) {
    const isCustom = customKeyOf(name) !== undefined;
    if (value === undefined || !(isCustom ? fields.custom : fields[name])) continue;
    const isQuantity = isCustom ? typeof value === 'number' : fields[name]?.kind === 'quantity';
    declared[name] = isQuantity ? fromThousandths(toThousandths(value as number)) : value;
  }
  return declared;
}

/** Adds a record's problems to the findings, and says whether its row may be imported. */
export function admit(
  findings: Findings,
  table: Table,
  row: TableRow,
  { errors, warnings }: Omit<FileRecord, 'values'>,
): boolean {
  const listed = findings.errors.length < DETAILED_ERRORS ? errors : errors.slice(0, 1);
  for (const problem of listed) findings.errors.push(locate(table, row, problem));
  if (errors.length === 0) {
    for (const problem of warnings) findings.warnings.push(locate(table, row, problem));
  }
  return errors.length === 0;
}
