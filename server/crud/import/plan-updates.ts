import type { Problem } from '@/domain/problem';
import { askedOfEachUpdate, changeableFields } from '@/schema/changes';
import { valueAt, withCustomFields } from '@/schema/custom-fields';
import type { AnyRow, Values } from '@/schema/row';
import { loadRows, planChange, type PlannedChange } from '@server/crud/change/plan-change';
import { hooksOf } from '@server/crud/hooks';
import { readerFor } from '@server/crud/reader';
import { businessRows, isIn } from '@server/crud/rows';
import { chunksOf } from '@server/platform/database/chunks';
import { problemOf, referenceResolver, type Batch } from './insert-records';
import { rowMatcher, type Match } from './match-rows';
import { admit, declaredValues, recordReader, type FileRecord } from './records';
import { isSameAsHeld } from './same-value';
import type { TableRow } from './table';

/** Few enough rows that reading them keeps no request waiting. */
const ROWS_AT_ONCE = 100;

export interface PlannedRow extends PlannedChange {
  row: TableRow;
}

export interface UpdatePlan {
  planned: PlannedRow[];
  /** The rows that are about no stored one. */
  unmatched: TableRow[];
  /** What each update must carry, and neither the options nor its row give. */
  lacking?: string;
}

async function matchRows(batch: Batch, unmatched: TableRow[]): Promise<(Match & { row: TableRow })[]> {
  const { run, resource, table, findings } = batch;
  const read = recordReader(table, run.actor.business);
  const match = await rowMatcher(readerFor(run), resource, table);
  const resolve = await referenceResolver(run, resource);
  const matched = new Map<string, Match & { row: TableRow }>();
  for (const row of table.rows) {
    await run.advance('checking', 0, table.rows.length);
    const record = read(row);
    const refuse = (...errors: Problem[]): void => void admit(findings, table, row, { errors, warnings: [] });
    if (row.overflows) {
      refuse(...record.errors);
      continue;
    }
    if (resource.unique) resolve(record);
    const found = match(record.values);
    const earlier = !found.problem && found.value && matched.get(found.value.id);
    if (found.problem) refuse(found.problem);
    else if (!found.value) unmatched.push(row);
    else if (!earlier) matched.set(found.value.id, { ...found.value, row });
    else {
      const params = { row: table.sheet.placeOf(earlier.row.number).row };
      refuse({ code: 'matchedTwice', field: found.value.by[0] ?? 'id', params });
    }
  }
  return [...matched.values()];
}

/** Makes the function that gives a row's cells which differ from a stored row, an empty one as `null`. */
async function differenceReader({
  run,
  resource,
  table,
}: Batch): Promise<(match: Match & { row: TableRow }, held: AnyRow) => FileRecord> {
  const { role, business } = run.actor;
  const whole = withCustomFields(resource, business, { archived: true });
  const changeable = changeableFields(whole, role).map(([name]) => name);
  const columns = table.columns.map(({ target }) => target.name);
  const read = recordReader(table, business);
  // An export may give a row values that are not its own, so that the file can stand by itself.
  const amendments: Map<string, Values>[] = [];
  for (const hooks of hooksOf(run.services, resource)) {
    const none = businessRows(readerFor(run), resource).where(isIn('id', []));
    if (hooks.amendExport) amendments.push(await hooks.amendExport(readerFor(run), none));
  }

  return ({ row, by }, held) => {
    // Hours and kWh are not converted, and the file need not have the columns that tell of them.
    const facts = ['meter', 'fuelType', 'secondFuelType'].filter((name) => !columns.includes(name));
    const record = read(row, Object.fromEntries(facts.map((name) => [name, held[name]])));
    const written = declaredValues(resource, record.values);
    const exported = Object.assign({}, ...amendments.map((byId) => byId.get(held.id))) as Values;
    const values: Values = {};
    const warnings: Problem[] = [];
    const unread = [...record.errors, ...record.warnings];
    for (const name of columns) {
      const field = whole.fields[name];
      const value = written[name] ?? null;
      if (
        !field ||
        field.kind === 'data' ||
        by.includes(name) ||
        unread.some((problem) => problem.field === name)
      )
        continue;
      const isSame = (other: unknown): boolean => isSameAsHeld(field, other ?? null, value, held.labels);
      if (field.transient) values[name] = value ?? undefined;
      else if (isSame(valueAt(held, name)) || (name in exported && isSame(exported[name]))) continue;
      else if (changeable.includes(name)) values[name] = value;
      else warnings.push({ code: 'notUpdated', field: name });
    }
    return { values, warnings, errors: unread.filter(({ field = '' }) => changeable.includes(field)) };
  };
}

/** Works out what each row of a file changes. One that changes nothing counts as a duplicate. It stops past `most`. */
export async function planUpdates(batch: Batch, most: number): Promise<UpdatePlan> {
  const { run, resource, table, findings } = batch;
  const reader = readerFor(run);
  const plan: UpdatePlan = { planned: [], unmatched: [] };
  const matches = await matchRows(batch, plan.unmatched);
  const [differences, resolve] = [await differenceReader(batch), await referenceResolver(run, resource)];
  const asked = askedOfEachUpdate(resource);

  for (const [index, chunk] of chunksOf(matches, ROWS_AT_ONCE).entries()) {
    await run.advance('checking', index * ROWS_AT_ONCE, matches.length);
    const loaded = await loadRows(
      reader,
      resource,
      chunk.map(({ id }) => id),
    );
    for (const match of chunk) {
      const { row } = match;
      const found = loaded.get(match.id);
      const record: FileRecord = found
        ? differences(match, found.row)
        : { values: {}, errors: [{ code: 'unknownId', field: 'id' }], warnings: [] };
      const { values, errors } = record;
      // A name that is not known would take its link away, so here it is never only a warning.
      resolve({ values, errors, warnings: errors });
      let change: PlannedChange | undefined;
      if (found && errors.length === 0 && Object.keys(values).some((name) => !asked.includes(name))) {
        if (asked.includes('reason')) values.reason ??= run.options.reason?.trim() || undefined;
        const lacking = asked.filter((name) => values[name] === undefined);
        // The preview comes before the reason is asked for, so a stand-in takes its place.
        const input = { ...values, ...Object.fromEntries(lacking.map((name) => [name, '?'])) };
        change = await planChange(reader, resource, found, input).catch(
          (error: unknown) => void errors.push(problemOf(error)),
        );
        if (change) plan.lacking ??= lacking[0];
      }
      if (!admit(findings, table, row, record)) continue;
      if (!change) findings.duplicates.add(row.number);
      else if (plan.planned.push({ ...change, row }) > most) return plan;
    }
  }
  return plan;
}
