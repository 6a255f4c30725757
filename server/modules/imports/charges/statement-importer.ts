import { concealCards, cutCard } from '@/domain/import/card-secrets';
import { textOf } from '@/domain/import/cell';
import { CHARGE_COLUMNS, CHARGE_LAYOUTS } from '@/domain/import/charge-words';
import type { RowProblem } from '@/domain/import/contract';
import { Columns, weighDate } from '@/domain/import/fuel-evidence';
import type { Target, Wording } from '@/domain/import/layout';
import type { Mapping } from '@/domain/import/match-columns';
import { VOLUME_WORDS } from '@/domain/import/measures';
import { LIMITS } from '@/domain/limits';
import type { Problem } from '@/domain/problem';
import { charges } from '@/resources/charges';
import { locate, noFindings, refusalOf, type Findings } from '@server/crud/import/findings';
import type { ImportRun } from '@server/crud/import/import-run';
import type { Importer, Review } from '@server/crud/import/importer';
import type { Table, TableRow } from '@server/crud/import/table';
import { admit, declaredValues, recordReader } from '@server/crud/import/records';
import { declaredTargets, sheetFormat } from '@server/crud/import/sheet-format';
import { worded } from '@server/modules/imports/fuel-format';
import { positionOf } from '@server/modules/imports/fuel-records';
import { taxOffer } from '@server/modules/imports/tax-offer';
import type { ChargeDraft } from './charge-draft';
import type { ChargePlan } from './charge-plan';
import { statementReader } from './statement-rows';
import { importCharges } from './store-charges';

/** What statements have beside a charge's own fields. */
const EXTRA_TARGETS: Target[] = [
  { name: 'timeOfDay', kind: 'time', headers: [] },
  { name: 'month', kind: 'text', headers: [], rare: true },
  { name: 'year', kind: 'text', headers: [], rare: true },
  { name: 'volumeUnit', kind: 'word', headers: [], words: VOLUME_WORDS, lenient: true, needsProof: true },
  { name: 'fuelCost', kind: 'number', measure: 'unitPrice', headers: [], lenient: true },
  { name: 'subtotal', kind: 'number', measure: 'money', headers: [] },
  { name: 'credit', kind: 'number', measure: 'money', headers: [], lenient: true, rare: true },
  { name: 'currency', kind: 'text', headers: [] },
  { name: 'transactionId', kind: 'text', headers: [] },
];

const AMENDMENTS: Record<string, Partial<Target>> = {
  // A statement's words for these are its own, and no row is refused for them.
  kind: { kind: 'text', required: false, shape: /\p{L}/u },
  fuelType: { kind: 'text', shape: /\p{L}/u },
  description: { isOneLine: true },
  cardId: { shape: /\d/, conceal: cutCard },
  mileage: { lenient: true },
  dateOnly: { required: false, rare: true },
};

const targets = [...declaredTargets(charges), ...EXTRA_TARGETS].map((target) => ({
  ...worded(target, (CHARGE_COLUMNS as Record<string, Wording>)[target.name]),
  ...AMENDMENTS[target.name],
}));

/** As in a fuel log, the values tell a date that no header names. */
function weigh(mapping: Mapping, sample: Columns['sample']): void {
  weighDate(new Columns(mapping, sample));
}

const SAYS_BEFORE_TAX = /vat|iva|igv|gst|tax|imponib|base|subtotal|\bht\b|mwst|税/i;
const ROWS_TRIED = 200;

/** "Net" is what is owed after discounts on one statement, and the total before tax on another. */
function reviewNet(run: ImportRun, table: Table): Review | undefined {
  const net = table.columns[positionOf(table, 'subtotal')];
  const isSettled = positionOf(table, 'billed') >= 0 || run.options.columns?.subtotal !== undefined;
  if (!net || isSettled || SAYS_BEFORE_TAX.test(net.header.text)) return undefined;
  const read = recordReader(table, run.actor.business);
  const rows = table.rows
    .slice(0, ROWS_TRIED)
    .map((row) => read(row).values as Record<string, number | undefined>);
  const explained = rows.filter(({ total, subtotal = 0, tax }) => {
    if (total === undefined) return tax !== undefined;
    return Math.abs(subtotal + (tax ?? (subtotal * run.actor.business.taxRate) / 100) - total) < 0.025;
  });
  return explained.length > rows.length / 2 ? undefined : { choices: { billed: net.index } };
}

function findGap(table: Table): Problem | undefined {
  const has = (...names: string[]): boolean => names.every((name) => positionOf(table, name) >= 0);
  if (!has('occurredAt')) return { code: 'missingColumn', field: 'occurredAt' };
  const hasMoney = has('total') || has('billed') || has('subtotal', 'tax') || has('fuelAmount', 'fuelCost');
  return hasMoney ? undefined : { code: 'missingColumn', field: 'total' };
}

/** Whether a discount is already in the total, only a column of what is billed can tell. */
function unreadDiscounts(table: Table): Problem[] {
  const { start, firstRows } = table.sheet;
  if (positionOf(table, 'billed') >= 0) return [];
  return start.headers
    .filter(
      ({ terms }, at) =>
        terms.has('discount') && firstRows.some(({ cells }) => /[1-9]/.test(textOf(cells[at]))),
    )
    .map(({ text }) => ({ code: 'unreadDiscount', params: { column: text } }));
}

/** Some banks write purchases as negative amounts. */
function negativePurchases(drafts: ChargeDraft[]): Problem[] {
  const refunds = drafts.filter(({ side }) => side.kind === 'refund').length;
  return refunds >= 3 && refunds > drafts.length * 0.8 ? [{ code: 'mostlyRefunds' }] : [];
}

export const statementImporter: Importer = {
  resource: charges,
  format: { ...sheetFormat(charges, targets, CHARGE_LAYOUTS), conceal: concealCards, weigh },
  mostRows: LIMITS.importRows,
  review: reviewNet,
  findGap,

  previewer(run, table) {
    const read = statementReader(run, table);
    return (row) => declaredValues(charges, read(row).values);
  },

  async load(run, table, conclude) {
    const own = noFindings();
    const read = statementReader(run, table);
    const rows = new Map<ChargeDraft, TableRow>();
    const leftOut: RowProblem[] = [];
    for (const [done, row] of table.rows.entries()) {
      const record = read(row);
      if (record.isPayment) leftOut.push(locate(table, row, { code: 'billPayment', field: 'total' }));
      if (admit(own, table, row, record) && record.draft) rows.set(record.draft, row);
      await run.advance('checking', done, table.rows.length);
    }
    const drafts = [...rows.keys()];
    const rowOf = (draft: ChargeDraft): TableRow => rows.get(draft) as TableRow;
    const findingsOf = ({ findings, duplicates, warnings }: ChargePlan): Findings => ({
      ...findings,
      errors: own.errors,
      leftOut,
      warnings: own.warnings.concat(warnings.map(([draft, problem]) => locate(table, rowOf(draft), problem))),
      duplicates: new Set([...duplicates.keys()].map((draft) => rowOf(draft).number)),
      notices: [...unreadDiscounts(table), ...negativePurchases(drafts)],
      offers: taxOffer(run, table),
    });
    const plan = await importCharges(run, {
      source: 'statement',
      drafts,
      isRefused: ({ findings }) => refusalOf({ ...own, ...findings }, run.options.skipErrors) !== undefined,
      conclude: (work, planned) => conclude(work, findingsOf(planned)),
    });
    return findingsOf(plan);
  },
};
