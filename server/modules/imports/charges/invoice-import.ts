import { NOON } from '@/domain/import/cell-reader';
import type { Side } from '@/domain/import/charge-merging';
import {
  blankReport,
  REPORT_LIMITS,
  type ImportQuestion,
  type ImportReport,
  type PreviewRow,
  type RowProblem,
  type RowWarning,
} from '@/domain/import/contract';
import { wallClock } from '@/domain/import/wall-clock';
import { isMadeOutTo, type Invoice, type InvoiceLine } from '@/domain/invoices/invoice';
import { inMegabytes, LIMITS } from '@/domain/limits';
import type { Problem } from '@/domain/problem';
import { convertVolume } from '@/domain/units';
import { charges } from '@/resources/charges';
import type { Values } from '@/schema/row';
import { recordImport } from '@server/crud/import/import-log';
import type { ImportRun } from '@server/crud/import/import-run';
import type { Remember } from '@server/platform/http/idempotency';
import { Refusal } from '@server/platform/refusal';
import { checkSide, type ChargeDraft } from './charge-draft';
import type { ChargePlan } from './charge-plan';
import type { ReadFile } from './read-invoices.task';
import { importCharges } from './store-charges';

const LAYOUT_NAMES = { sri: 'SRI', fatturaPa: 'FatturaPA' };

/** A line of 0 is the whole file. */
interface Place {
  file: string;
  row: number;
}

/** What the files say by themselves. */
interface DraftedInvoices {
  places: Map<ChargeDraft, Place>;
  invoices: Invoice[];
  errors: RowProblem[];
  warnings: RowProblem[];
  leftOut: RowProblem[];
}

function placed({ file, row }: Place, problem: Problem): RowProblem {
  return { file, row, column: problem.field ?? '', value: '', ...problem };
}

function valuesOf({ actor }: ImportRun, { number }: Invoice, line: InvoiceLine, noon: number): Values {
  const { fuel, total, description } = line;
  const kind: Side['kind'] = total < 0 ? 'refund' : fuel ? 'fuel' : 'other';
  const amount =
    fuel?.amount && fuel.unit
      ? convertVolume(fuel.amount, fuel.unit, actor.business.volumeUnit)
      : fuel?.amount;
  return {
    ...{
      kind,
      description,
      documentNumber: number,
      occurredAt: new Date(noon).toISOString(),
      dateOnly: true,
    },
    ...{ fuelType: fuel?.type, fuelAmount: amount || undefined },
    ...{ total: total / 100, billed: line.billed / 100, tax: line.tax / 100 },
  };
}

async function draftInvoices(run: ImportRun, files: ReadFile[]): Promise<DraftedInvoices> {
  const drafted: DraftedInvoices = { places: new Map(), invoices: [], errors: [], warnings: [], leftOut: [] };
  const { id, timeZone } = run.actor.business;
  const ours = run.services.database.read.selectFrom('businesses').select('taxId').where('id', '=', id);
  const { taxId } = await ours.executeTakeFirstOrThrow();
  const clock = wallClock(timeZone);
  for (const [done, { name, bytes, invoices, problems, isBeside }] of files.entries()) {
    const whole = { file: name.slice(-LIMITS.nameLength), row: 0 };
    if (isBeside) drafted.leftOut.push(placed(whole, { code: 'besideInvoice' }));
    for (const problem of problems) drafted.errors.push(placed(whole, problem));
    for (const invoice of invoices) {
      const drafts: ChargeDraft[] = [];
      for (const [at, line] of invoice.lines.entries()) {
        const noon = clock.instantOf(Date.parse(line.day) + NOON);
        const checked = checkSide(run, valuesOf(run, invoice, line, noon));
        if (checked.problem) {
          drafted.errors.push(placed({ ...whole, row: at + 1 }, checked.problem));
          break;
        }
        const identity = { invoiceKey: `${invoice.key.slice(0, LIMITS.nameLength)} ${at + 1}` };
        drafts.push({
          side: checked.value,
          day: line.day,
          identity,
          plateNumber: line.plate,
          station: invoice.seller,
          xml: bytes,
        });
        await run.advance('checking', done, files.length);
      }
      // Half an invoice would not add up to what it asks for.
      if (drafts.length < invoice.lines.length) continue;
      drafted.invoices.push(invoice);
      drafts.forEach((draft, at) => drafted.places.set(draft, { ...whole, row: at + 1 }));
      const params = { buyer: invoice.buyerTaxIds[0]?.slice(0, 60) ?? '—', taxId };
      if (!isMadeOutTo(invoice, taxId)) drafted.warnings.push(placed(whole, { code: 'otherBuyer', params }));
      for (const warning of invoice.warnings) drafted.warnings.push(placed(whole, warning));
    }
  }
  return drafted;
}

/** A warning is given once, at its first file. `rows` are its lines in that one, and `rowCount` counts them all. */
function grouped(problems: RowProblem[]): RowWarning[] {
  const groups = new Map<string, RowWarning>();
  for (const problem of problems) {
    const key = JSON.stringify([problem.code, problem.params]);
    const group = groups.get(key) ?? { ...problem, rows: [], rowCount: 0 };
    if (group.rowCount++ < REPORT_LIMITS.warningRows && group.file === problem.file)
      group.rows.push(problem.row);
    groups.set(key, group);
  }
  return [...groups.values()].slice(0, REPORT_LIMITS.errors);
}

function currencyQuestion({ actor, options }: ImportRun, invoices: Invoice[]): ImportQuestion | undefined {
  const { currency } = actor.business;
  const named = invoices.find((invoice) => invoice.currency !== currency)?.currency.slice(0, 10);
  if (!named || options.confirmCurrency) return undefined;
  const asked = { option: 'confirmCurrency' as const, choices: [true], column: '', sample: named };
  return { code: 'otherCurrency', field: 'confirmCurrency', params: { named, currency }, ...asked };
}

function previewOf({ places }: DraftedInvoices, { drafts, duplicates }: ChargePlan): PreviewRow[] {
  return drafts.slice(0, REPORT_LIMITS.preview).map((draft) => {
    const { side, plateNumber, station } = draft;
    const values = {
      ...side,
      vehicleId: plateNumber,
      stationId: station?.name,
      plateNumber: null,
      invoiceFile: null,
    };
    return {
      ...(places.get(draft) as Place),
      outcome: duplicates.has(draft) ? 'duplicate' : 'new',
      values: Object.fromEntries(Object.entries(values).filter(([, value]) => (value ?? null) !== null)),
    };
  });
}

function refusalOf({ options }: ImportRun, { errors, invoices }: DraftedInvoices): Problem | undefined {
  const [first] = errors;
  if (!first) return invoices.length === 0 ? { code: 'noInvoices', field: 'file' } : undefined;
  // Where one file was sent, its own fault says the most.
  if (invoices.length === 0 && errors.length === 1)
    return { code: first.code, field: first.field, params: { ...first.params, file: first.file ?? '' } };
  if (options.skipErrors && invoices.length > 0) return undefined;
  return { code: 'filesHaveErrors', params: { rejected: errors.length, file: first.file ?? '' } };
}

function reportOf(run: ImportRun, drafted: DraftedInvoices, plan: ChargePlan): ImportReport {
  const { places, invoices, errors, warnings, leftOut } = drafted;
  const refusal = plan.findings.obstacle ?? refusalOf(run, drafted) ?? null;
  const imported = refusal && !run.options.dryRun ? 0 : plan.added.length + plan.merges.length;
  const formats = new Set(invoices.map(({ format }) => LAYOUT_NAMES[format]));
  const planned = plan.warnings.map(([draft, problem]) => placed(places.get(draft) as Place, problem));
  return {
    ...blankReport(),
    id: run.options.dryRun || imported === 0 ? null : run.id,
    imported,
    duplicates: plan.duplicates.size,
    skipped: errors.length + leftOut.length,
    rejected: errors.length,
    errors: errors.slice(0, REPORT_LIMITS.errors),
    warnings: grouped([...warnings, ...planned]),
    leftOut: grouped(leftOut),
    refusal,
    layout: { id: 'invoices', name: [...formats].join(', ') || 'XML' },
    preview: previewOf(drafted, plan),
    charges: plan.findings.charges ?? null,
    newVehicles: plan.findings.newVehicles ?? [],
  };
}

/** Takes XML invoices, and zips of them, from their bytes to their report. `run.file` is the first. */
export async function importInvoices(
  run: ImportRun,
  files: File[],
  remember: Remember,
): Promise<ImportReport> {
  if (files.reduce((bytes, { size }) => bytes + size, 0) > LIMITS.importBytes)
    throw new Refusal({
      code: 'fileTooLarge',
      field: 'file',
      params: { max: inMegabytes(LIMITS.importBytes) },
    });
  await run.advance('reading', 0, 0);
  const load = async (): Promise<{ name: string; bytes: Uint8Array }[]> => {
    const sent = [];
    for (const file of files) sent.push({ name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) });
    return sent;
  };
  const read = await run.services.workers.run('read-invoices', load, { owner: run.actor.business.id });
  const drafted = await draftInvoices(run, read);
  const drafts = [...drafted.places.keys()];
  if (drafts.length > LIMITS.importRows)
    throw new Refusal({ code: 'tooManyRows', field: 'file', params: { max: LIMITS.importRows } });
  const question = currencyQuestion(run, drafted.invoices);
  if (question) {
    const { code, field, params } = question;
    const layout = { id: 'invoices', name: 'XML' };
    return { ...blankReport(), layout, questions: [question], refusal: { code, field, params } };
  }

  const name = files.length > 1 ? `${run.file.name} +${files.length - 1}` : run.file.name;
  const plan = await importCharges(run, {
    source: 'invoice',
    drafts,
    isRefused: (planned) => reportOf(run, drafted, planned).refusal !== null,
    async conclude(work, planned) {
      const report = reportOf(run, drafted, planned);
      await recordImport(
        work,
        { ...run, file: new File([], name) },
        charges,
        report,
        planned.findings.addedIds,
      );
      await remember(work.db, { data: report });
    },
  });
  return reportOf(run, drafted, plan);
}
