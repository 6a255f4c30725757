import { createHash } from 'node:crypto';
import { REPORT_LIMITS } from '@/domain/import/contract';
import type { SheetFormat } from '@/domain/import/find-header';
import type { Target } from '@/domain/import/layout';
import { wordKey } from '@/domain/import/words';
import { ROLES } from '@/domain/roles';
import { askedOfEachUpdate, changeableFields } from '@/schema/changes';
import { fieldNamed, type NamedField } from '@/schema/fields';
import type { Resource } from '@/schema/resource';
import { exportColumns, ID_HEADER } from '@/schema/sheet-columns';
import { describeChanges } from '@server/crud/change/plan-change';
import { tryUpdates } from '@server/crud/change/store-changes';
import { withoutRowEvents } from '@server/crud/hooks';
import { readerFor } from '@server/crud/reader';
import { transact, type Work } from '@server/crud/work';
import { updateRows } from '@server/crud/write';
import { Refusal } from '@server/platform/refusal';
import { noFindings, refusalOf } from './findings';
import { RolledBack } from './import-run';
import type { Conclude, Importer } from './importer';
import type { Batch } from './insert-records';
import { canMatch } from './match-rows';
import { planUpdates, type PlannedRow } from './plan-updates';
import { admit } from './records';
import { sheetFormat, targetOf } from './sheet-format';

/* An import with `update`: it changes the stored rows that a file's rows are about, in the file's columns only. */

const ID_TARGET: Target = { name: 'id', kind: 'text', headers: [ID_HEADER] };

function updateFormat(resource: Resource, given: readonly Target[]): SheetFormat {
  const asked = askedOfEachUpdate(resource).map((name): NamedField => [name, fieldNamed(resource, name)]);
  const isNew = ([name]: NamedField): boolean => !given.some((target) => target.name === name);
  const added = [...changeableFields(resource, ROLES.admin), ...asked].filter(isNew);
  // Nothing is required, so no blank cell is filled in from the one above or from a title.
  const targets = [ID_TARGET, ...given, ...added.map((field) => targetOf(resource, field))].map((target) => ({
    ...target,
    required: false,
  }));
  const readOnly = exportColumns(resource, ROLES.admin)
    .filter(([name]) => !targets.some((target) => target.name === name))
    .flatMap((field) => targetOf(resource, field).headers.map(wordKey));
  return {
    ...sheetFormat(resource, targets),
    // Part of an export is not known as our own sheet, and its worked-out columns must not pass for entered ones.
    weigh(mapping, { headers }) {
      for (const [name, index] of mapping) {
        const key = headers[index]?.bareKey ?? '';
        const isOwn = targets.some(
          (target) => target.name === name && target.headers.map(wordKey).includes(key),
        );
        if (readOnly.includes(key) && !isOwn) mapping.delete(name);
      }
      const index = headers.findIndex(({ key }) => key === wordKey(ID_HEADER));
      if (index < 0) return void mapping.delete('id');
      for (const [name, held] of mapping) if (held === index) mapping.delete(name);
      mapping.set('id', index);
    },
  };
}

/** Differs whenever the import would change other rows or other values. */
function digestOf(planned: PlannedRow[], added: number): string {
  const changes = planned.map(({ before, changes }) => [before.id, changes]);
  return createHash('sha256')
    .update(JSON.stringify([changes, added]))
    .digest('base64url');
}

export interface UpdateRules extends Pick<Importer, 'resource' | 'mostRows' | 'previewer'> {
  targets: readonly Target[];
  /** They are stored in one transaction, for which other writes wait. */
  mostChanges: number;
  /**
   * Prepares the rows that match none, and gives the function that stores them and concludes the import. Without
   * it, such a row is an error.
   */
  addRows?(batch: Batch, conclude: Conclude): Promise<(work: Work) => Promise<void>>;
}

export function updateImporter(rules: UpdateRules): Importer {
  const { resource, mostChanges } = rules;
  return {
    ...rules,
    format: updateFormat(resource, rules.targets),
    findGap(table) {
      // Joined to another, a sheet that lacks a column would seem to have emptied its cells.
      if (table.sheet.sheets.filter(({ isRead }) => isRead).length > 1)
        return { code: 'updateOneSheet', field: 'sheets' };
      return canMatch(resource, table) ? undefined : { code: 'nothingToMatchBy', field: 'columns' };
    },

    async load(run, table, conclude) {
      const { dryRun, skipErrors, digest: agreed } = run.options;
      const findings = noFindings();
      const batch = { run, resource, table, findings };
      const { planned, unmatched, lacking } = await planUpdates(batch, mostChanges);
      if (planned.length > mostChanges)
        return { ...noFindings(), obstacle: { code: 'tooManyToChange', params: { max: mostChanges } } };

      const refused = await tryUpdates(
        run,
        resource,
        planned.map(({ update }) => update),
      );
      const passed = planned.filter(({ row, before }) => {
        const problem = refused.get(before.id);
        return admit(findings, table, row, { errors: problem ? [problem] : [], warnings: [] });
      });
      const shown = passed.slice(0, REPORT_LIMITS.changes);
      findings.updatedRows = new Set(passed.map(({ row }) => row.number));
      findings.changes = (await describeChanges(readerFor(run), resource, shown)).map((change, at) => ({
        ...table.sheet.placeOf(shown[at]?.row.number ?? 0),
        ...change,
      }));
      findings.digest = digestOf(passed, unmatched.length);
      if (agreed && agreed !== findings.digest) findings.obstacle = { code: 'changedSincePreview' };
      else if (lacking && passed.length > 0) findings.obstacle = { code: 'required', field: lacking };

      for (const row of rules.addRows ? [] : unmatched)
        admit(findings, table, row, { errors: [{ code: 'newRowInUpdate', field: 'id' }], warnings: [] });
      const addRows =
        unmatched.length > 0 &&
        (await rules.addRows?.({ ...batch, table: { ...table, rows: unmatched } }, conclude));
      if (!addRows && (dryRun || refusalOf(findings, skipErrors))) return findings;

      await transact(run, async (work) => {
        // A change gets all of a correction's checks, some of which a work with an `importId` would waive.
        await withoutRowEvents(work, async () => {
          await updateRows(
            work,
            resource,
            passed.map(({ update }) => update),
          );
          await work.settle();
        });
        work.importId = run.id;
        await (addRows ? addRows(work) : conclude(work, findings));
      }).catch((error: unknown) => {
        if (error instanceof Refusal && error.problem.code === 'stale')
          findings.obstacle = { code: 'changedSincePreview' };
        else if (!(error instanceof RolledBack)) throw error;
      });
      return findings;
    },
  };
}
