import type { Problem } from '@/domain/problem';
import type { RowChange } from '@/domain/row-change';
import type { DistanceUnit } from '@/domain/units';

/*
 * POST B/import/{resource}           multipart `file` and `ImportOptions` → `ImportReport`
 * POST B/import/charges              the same. `file` may also be an XML invoice or a zip of them, and be repeated
 * POST B/import/{resource}/rejected  the same form → a CSV of the rows with errors, each with its reasons
 * GET B/import                       paged, newest first → `PastImport[]`
 * DELETE B/import/{id}               → `{removed}`
 *
 * The server keeps no file between calls. A file that cannot be read at all is refused with no `data`. Any other
 * dry run answers 200, and its `refusal` says why the import itself would be refused. That refusal is a 400 (403
 * for `planLimit`) with the report as its `data`.
 */

export const DATE_ORDERS = ['dmy', 'mdy', 'ymd'] as const;
/** No business keeps its figures in imperial gallons, but a file may. */
export const FILE_VOLUME_UNITS = ['gal', 'l', 'imperialGal'] as const;
export const DECIMAL_MARKS = ['.', ','] as const;

/** Those that a text file can be said to be in. */
export const ENCODINGS = [
  'utf-8',
  'windows-1252',
  'utf-16le',
  'utf-16be',
  'gb18030',
  'big5',
  'shift_jis',
  'windows-1250',
  'windows-1251',
  'macintosh',
  'cp850',
] as const;

export type Encoding = (typeof ENCODINGS)[number];
export type FileVolumeUnit = (typeof FILE_VOLUME_UNITS)[number];
export type DateOrder = (typeof DATE_ORDERS)[number];
export type DecimalMark = (typeof DECIMAL_MARKS)[number];

/** How many rows a report previews, and how many errors and warnings it lists. */
export const REPORT_LIMITS = {
  preview: 20,
  changes: 500,
  errors: 500,
  warningRows: 100,
  samples: 3,
} as const;

/** By field name: a column's position from 0, its header, or `null` for none. Other fields keep what was detected. */
export type ColumnChoices = Record<string, number | string | null>;

/** How a file's values are read. What is left out is detected, or asked. */
export interface ReadingOptions {
  dateOrder?: DateOrder;
  decimal?: DecimalMark;
  /** The file's units. Values are converted to the business's. */
  distanceUnit?: DistanceUnit;
  volumeUnit?: FileVolumeUnit;
}

export interface ImportOptions extends ReadingOptions {
  /** Reports what would happen, and stores nothing. */
  dryRun?: boolean;
  /** Imports the good rows although others have errors. */
  skipErrors?: boolean;
  /** Changes the stored rows that the file's rows match, by id or by a unique value, in the file's columns only. */
  update?: boolean;
  /** With `update`: why, where each change needs a reason. A column of reasons goes before it. */
  reason?: string;
  /** With `update`: that of a dry run's report. The import is refused if it would now change anything else. */
  digest?: string;
  /** Puts every row on this vehicle. */
  vehicleId?: string;
  /** Fuel logs and charges only: adds the vehicles that the file names and the business lacks. */
  createVehicles?: boolean;
  /** Takes the amounts of a file that names another currency as they are. */
  confirmCurrency?: boolean;
  /** Where the file has no column of tax, takes each total to hold tax at the business's rate. */
  deriveTax?: boolean;
  columns?: ColumnChoices;
  /** The names of a workbook's sheets to read. Without it: the likeliest, and all of the same shape. */
  sheets?: string[];
  /** Of a text file. */
  encoding?: Encoding;
  /** Any text of the client's, up to 64 characters. It comes back in each `ImportProgress`. */
  progressId?: string;
}

/** What the file leaves open. It is answered by sending `option` with one of `choices`. */
export interface ImportQuestion extends Problem {
  option: keyof ReadingOptions | 'confirmCurrency';
  choices: (string | boolean)[];
  /** The header of the column that raised it, and a value from it. */
  column: string;
  sample: string;
}

/** Translate it with `problemMessage`. */
export interface RowProblem extends Problem {
  /** Of an invoice: the name of its file. `row` is then its line, or 0 for the whole file. */
  file?: string;
  /** Given where the workbook has several. */
  sheet?: string;
  /** As the user's spreadsheet numbers it. */
  row: number;
  /** The column's header, or the field's name where no column holds it. */
  column: string;
  /** The cell as it was written. */
  value: string;
}

/** Given once for each value. `row` is the first that has it. */
export interface RowWarning extends RowProblem {
  /** The first `REPORT_LIMITS.warningRows` of the rows that have it. */
  rows: number[];
  rowCount: number;
}

export interface FileColumn {
  /** From 0. */
  index: number;
  header: string;
  samples: string[];
  /** The field that it is read into. */
  field: string | null;
  /** It is no column of the file. It holds each row's sheet's name, or the vehicle, month or year named above it. */
  source?: 'sheet' | 'title' | 'month' | 'year';
}

export interface FileSheet {
  name: string;
  isRead: boolean;
  /** Beside the sheets that are read: the `same` table, the same in a `hidden` sheet, an `other` one, or `none`. */
  table: 'same' | 'hidden' | 'other' | 'none';
}

/** What a column adds up to, in the business's units, where the file has a row of totals. */
export interface StatedTotal {
  field: string;
  /** By the file's own totals. */
  stated: number;
  /** By the rows that those cover, whether or not they are imported. */
  summed: number;
  agrees: boolean;
}

export interface MappableField {
  /** Translate it with `fieldLabel`. */
  name: string;
  required: boolean;
}

export interface PreviewRow {
  file?: string;
  sheet?: string;
  row: number;
  outcome: 'new' | 'duplicate' | 'error';
  /** By field, as the API spells them and in the business's units. A reference or a link holds labels, not ids. */
  values: Record<string, unknown>;
}

/** Of the rows that are, or would be, imported. In the business's units. */
export interface FuelTotals {
  /** Liquid fuel. The kWh, the kg and the AdBlue are each given where there are any. */
  fuelAmount: number;
  energyAmount?: number;
  massAmount?: number;
  additiveAmount?: number;
  totalExpense: number;
  vehicles: number;
  /** Logs that the ledger flags for review. */
  flagged: number;
  /** Local dates of the first and the last log. */
  startDate: string | null;
  endDate: string | null;
}

/** Of the charges that are, or would be, imported. */
export interface ChargeTotals {
  total: number;
  billed: number;
  /** Those that become one with a charge that an invoice, or a statement, had already brought. */
  merged: number;
  /** Those that have no vehicle. */
  waiting: number;
  newCards: number;
  startDate: string | null;
  endDate: string | null;
}

/** `deriveTax` is the option of that name. `statement` says that a file of fuel logs looks like a card statement. */
export const IMPORT_OFFERS = ['deriveTax', 'statement'] as const;
export type ImportOffer = (typeof IMPORT_OFFERS)[number];

/** Lets an imported user choose a password. It is shown this once. */
export interface PasswordLink {
  name: string;
  username: string;
  url: string;
}

export interface ChangedRow extends RowChange {
  sheet?: string;
  row: number;
}

export interface ImportReport {
  /** `null` where nothing was stored. */
  id: string | null;
  /** Rows stored; in a dry run, the rows that have no error and are no duplicate. */
  imported: number;
  /** With `update`: the stored rows that are changed. One that the file leaves as it is counts as a duplicate. */
  updated: number;
  duplicates: number;
  /** Rows left out: those that are no records, such as a totals row or a car wash, and the `rejected` ones. */
  skipped: number;
  /** Rows with an error. */
  rejected: number;
  /** The first `REPORT_LIMITS.errors`. */
  errors: RowProblem[];
  /** Values that were left out of rows which are imported all the same. */
  warnings: RowWarning[];
  /** The rows that are no records, each with why. */
  leftOut: RowWarning[];
  /** Doubts about the whole file, which do not stop it. `params.column` is the header of a column in question. */
  notices: Problem[];
  /** While there are any, no row is read, so counts are 0 and the preview is empty. */
  questions: ImportQuestion[];
  refusal: Problem | null;
  /** `name` is a product's, such as Fuelly; it is `null` for `own`, `fuelCard` and `other`, which need translating. */
  layout: { id: string; name: string | null };
  /** Whether the mapping is the one chosen for an earlier file with these headers. */
  remembered: boolean;
  /** Of a workbook. */
  sheets: FileSheet[];
  columns: FileColumn[];
  fields: MappableField[];
  /** What was detected or chosen. What the file has no use for, or leaves open, is absent. */
  reading: ReadingOptions & { currency?: string; encoding?: Encoding };
  preview: PreviewRow[];
  /** For fuel logs. */
  totals: FuelTotals | null;
  /** For charges. */
  charges: ChargeTotals | null;
  offers: ImportOffer[];
  statedTotals: StatedTotal[];
  /** Vehicles that the file names and the business lacks: those that `createVehicles` adds. */
  newVehicles: string[];
  passwordLinks: PasswordLink[];
  /** With `update`: old against new, for the first `REPORT_LIMITS.changes` rows. */
  changes: ChangedRow[];
  /** With `update`: stands for all of the changes. */
  digest: string | null;
}

export interface PastImport {
  id: string;
  resource: string;
  fileName: string;
  layout: ImportReport['layout'];
  imported: number;
  updated: number;
  duplicates: number;
  skipped: number;
  createdAt: string;
  createdBy: string;
  createdByName: string;
  undoneAt: string | null;
  /** Only an import of fuel logs or of charges can be undone, only once, and not one that updated rows. */
  canUndo: boolean;
}

/** The socket's `notification` to the member who imports. `done` and `total` are rows, within the stage. */
export interface ImportProgress {
  code: 'importProgress';
  businessId: string;
  progressId: string | null;
  stage: 'reading' | 'checking' | 'saving';
  done: number;
  /** 0 while it is unknown. */
  total: number;
}

/** The parts of a report that only some resources' importers fill in. */
export type ImportExtras = Pick<
  ImportReport,
  'totals' | 'charges' | 'offers' | 'newVehicles' | 'passwordLinks' | 'changes' | 'digest'
>;

export function withBlankExtras({
  totals = null,
  charges = null,
  offers = [],
  newVehicles = [],
  passwordLinks = [],
  changes = [],
  digest = null,
}: Partial<ImportExtras>): ImportExtras {
  return { totals, charges, offers, newVehicles, passwordLinks, changes, digest };
}

/** The report of a file with nothing in it. */
export function blankReport(): ImportReport {
  return {
    id: null,
    imported: 0,
    updated: 0,
    duplicates: 0,
    skipped: 0,
    rejected: 0,
    errors: [],
    warnings: [],
    leftOut: [],
    notices: [],
    questions: [],
    refusal: null,
    layout: { id: 'other', name: null },
    remembered: false,
    sheets: [],
    columns: [],
    fields: [],
    reading: {},
    preview: [],
    statedTotals: [],
    ...withBlankExtras({}),
  };
}
