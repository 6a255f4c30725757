import type { ColumnChoices, ImportOptions } from '@/domain/import/contract';
import type { SheetFormat } from '@/domain/import/find-header';
import type { Problem } from '@/domain/problem';
import type { Resource } from '@/schema/resource';
import type { Values } from '@/schema/row';
import type { Work } from '@server/crud/work';
import type { Findings } from './findings';
import type { ImportRun } from './import-run';
import type { Table, TableRow } from './table';

/** Records the import, in the transaction that stores its rows. */
export type Conclude = (work: Work, findings: Findings) => Promise<void>;

export interface Review {
  choices: ColumnChoices;
  obstacle?: Problem;
}

/** How one resource's files become rows. `rowImporter` makes one from any declaration. */
export interface Importer {
  resource: Resource;
  format: SheetFormat;
  mostRows: number;
  /** Takes its place under the option `update`. */
  updating?: Importer;
  /** Corrects a mapping in the light of the values. The table is then read again. */
  review?(run: ImportRun, table: Table): Review | undefined;
  /** What the rows cannot do without, and no column or option supplies. */
  findGap(table: Table, options: ImportOptions): Problem | undefined;
  /** A row's values, for the preview. */
  previewer(run: ImportRun, table: Table): (row: TableRow) => Values;
  /** Checks the rows and, unless it is a dry run or the findings refuse it, stores them. */
  load(run: ImportRun, table: Table, conclude: Conclude): Promise<Findings>;
}
