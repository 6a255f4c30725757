import type { ImportOptions } from '@/domain/import/contract';
import type { Target } from '@/domain/import/layout';
import { wordKey } from '@/domain/import/words';
import type { Problem } from '@/domain/problem';
import type { Resource } from '@/schema/resource';
import type { Values } from '@/schema/row';
import { LIST_SEPARATOR } from '@/schema/sheet-columns';
import type { Work } from '@server/crud/work';
import { noFindings, refusalOf, type Findings } from './findings';
import { RolledBack, transactImport, type ImportRun } from './import-run';
import type { Conclude, Importer } from './importer';
import { insertRecords, prepareRecords, type Batch, type Candidate } from './insert-records';
import type { Table, TableColumn, TableRow } from './table';
import { declaredValues, recordReader, type FileRecord } from './records';
import { declaredTargets, sheetFormat } from './sheet-format';
import { updateImporter } from './update-importer';

/** These rows run their hooks one by one while other writes wait, so a file may hold only so many. */
const MOST_ROWS = 10_000;

/** What a resource may add to the import that its declaration gives it. */
export interface RowImportRules {
  targets?(declared: Target[]): Target[];
  /** The file must have a column for one of these, though none of them is required. */
  needsOneOf?: string[];
  /** Under a header that is not our own name for it, a value that is not known is left out with a warning. */
  dispensable?: string[];
  /** Values that an option sets on every row. */
  fixed?(options: ImportOptions): Values;
  /** `columns` names the targets that the file has, which a row may still leave empty. */
  amend?(values: Values, columns: string[]): Values;
  afterInsert?(work: Work, rows: Candidate[]): Promise<Partial<Findings>>;
}

export function rowImporter(resource: Resource, rules: RowImportRules = {}): Importer {
  const declared = declaredTargets(resource);
  const targets = rules.targets?.(declared) ?? declared;
  const reader = (run: ImportRun, table: Table): ((row: TableRow) => FileRecord) => {
    const read = recordReader(table, run.actor.business);
    const columns = table.columns.map(({ target }) => target.name);
    const isOurHeader = ({ target, header }: TableColumn): boolean =>
      declared.some(
        ({ name, headers }) => name === target.name && headers.map(wordKey).includes(header.bareKey),
      );
    const dispensable = table.columns
      .filter((column) => rules.dispensable?.includes(column.target.name) && !isOurHeader(column))
      .map(({ target }) => target.name);
    const isDispensable = ({ field = '' }: Problem): boolean => dispensable.includes(field);
    return (row) => {
      const record = read(row);
      return {
        dispensable,
        errors: record.errors.filter((problem) => !isDispensable(problem)),
        warnings: [...record.warnings, ...record.errors.filter(isDispensable)],
        values: declaredValues(resource, rules.amend?.(record.values, columns) ?? record.values),
      };
    };
  };
  const withLists = ([name, value]: [string, unknown]): [string, unknown] => [
    name,
    resource.fields[name]?.kind === 'links' ? String(value).split(LIST_SEPARATOR) : value,
  ];
  const previewer: Importer['previewer'] = (run, table) => {
    const read = reader(run, table);
    return (row) => Object.fromEntries(Object.entries(read(row).values).map(withLists));
  };

  async function addRows(batch: Batch, conclude: Conclude): Promise<(work: Work) => Promise<void>> {
    const { run, table, findings } = batch;
    const fixed = rules.fixed?.(run.options) ?? {};
    const candidates = await prepareRecords(batch, reader(run, table), fixed);
    return async (work) => {
      const inserted = await insertRecords(work, batch, candidates, fixed);
      // A dry run takes the whole write path too, so that it finds every error that the import would.
      if (run.options.dryRun || refusalOf(findings, run.options.skipErrors)) throw new RolledBack();
      Object.assign(findings, await rules.afterInsert?.(work, inserted));
      await conclude(work, findings);
    };
  }

  return {
    resource,
    format: sheetFormat(resource, targets),
    mostRows: MOST_ROWS,
    findGap({ columns }, options) {
      const given = [
        ...columns.map(({ target }) => target.name),
        ...Object.keys(rules.fixed?.(options) ?? {}),
      ];
      const missing = targets.find(({ name, required }) => required && !given.includes(name));
      const field =
        missing?.name ??
        (rules.needsOneOf?.some((name) => given.includes(name)) ? undefined : rules.needsOneOf?.[0]);
      return field === undefined ? undefined : { code: 'missingColumn', field };
    },
    previewer,
    async load(run, table, conclude) {
      const batch = { run, resource, table, findings: noFindings() };
      await transactImport(run, await addRows(batch, conclude));
      return batch.findings;
    },
    updating: updateImporter({
      resource,
      targets,
      previewer,
      addRows,
      mostRows: MOST_ROWS,
      mostChanges: MOST_ROWS,
    }),
  };
}
