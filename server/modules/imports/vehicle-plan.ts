import { runLedger, type LogFigures } from '@/domain/fuel/ledger';
import { ledgerSettings, type FlagCode } from '@/domain/fuel/log';
import { toThousandths } from '@/domain/units';
import { SeenFills } from '@/domain/import/same-fill';
import type { Reader } from '@server/crud/reader';
import { figureColumns, readingColumns, type Readings } from '@server/modules/fuel-logs/figure-columns';
import { loadLogs, loadTires, toLedgerLog, type StoredLog } from '@server/modules/fuel-logs/log-table';
import type { Draft } from './fuel-drafts';
import { entryKey } from './known-logs';
import type { LoggedRows } from './statement-logs';
import type { FoundVehicle } from './vehicle-finder';

/** All that an import writes for one vehicle. */
export interface VehiclePlan {
  vehicle: FoundVehicle;
  added: StoredLog[];
  /** Row numbers. */
  duplicates: number[];
  readings: Readings;
}

/** The accepted and held flags that give a log the status written in its file. */
function reviewFacts(
  { status, flags = [] }: Draft,
  figures: LogFigures,
): Pick<StoredLog, 'acceptedFlags' | 'heldFlags'> {
  const raised = figures.flags.map(({ code }) => code);
  // Either status needs a flag, so `override` stands in when neither the ledger nor the file has one.
  const known: FlagCode[] =
    raised.length + flags.length > 0 ? [...new Set([...raised, ...flags])] : ['override'];
  return {
    acceptedFlags: status === 'accepted' || status === 'loss' ? JSON.stringify(known) : '[]',
    heldFlags: status === 'flagged' && raised.length === 0 ? JSON.stringify(known) : '[]',
  };
}

function withoutDuplicates(stored: StoredLog[], drafts: Draft[]): { fresh: Draft[]; duplicates: number[] } {
  const held = new SeenFills('family');
  for (const log of stored) held.add(entryKey(log), log);
  // Void rows are compared apart, or a copy that was voided could make the real log count as its duplicate.
  const earlier = new SeenFills('exact');
  const sorted = { fresh: [] as Draft[], duplicates: [] as number[] };
  for (const draft of drafts.toSorted((a, b) => a.row.number - b.row.number)) {
    const { log } = draft;
    const key = entryKey(log);
    const keyInFile = log.voided ? `void ${key}` : key;
    const isStored = held.has(key, log);
    if (earlier.has(keyInFile, log)) sorted.duplicates.push(draft.row.number);
    else {
      earlier.add(keyInFile, log);
      if (isStored) sorted.duplicates.push(draft.row.number);
      else sorted.fresh.push(draft);
    }
  }
  return sorted;
}

/** Runs the ledger over a vehicle's stored logs and its new ones, which it gives their figures. */
export async function planVehicle(
  reader: Reader,
  vehicle: FoundVehicle,
  drafts: Draft[],
  giveWay: () => Promise<void>,
  loggedRows?: LoggedRows,
): Promise<VehiclePlan> {
  const stored = vehicle.values ? [] : await loadLogs(reader, vehicle.id, giveWay);
  const tires = vehicle.values ? [] : await loadTires(reader, vehicle.id);
  const { fresh: unseen, duplicates } = withoutDuplicates(stored, drafts);
  const logged = await loggedRows?.find(stored, unseen);
  for (const { row } of logged ?? []) duplicates.push(row.number);
  const fresh = unseen.filter((draft) => !logged?.has(draft));
  const added = fresh.map(({ log }) => log);
  const { business } = reader.actor;
  for (const log of added)
    if (log.kind === 'fill' && log.tax === null) log.assumedTaxRate = toThousandths(business.taxRate);
  await giveWay();
  const ledger = runLedger([...stored, ...added].map(toLedgerLog), {
    ...vehicle,
    ...ledgerSettings(business),
  });

  for (const draft of fresh) {
    await giveWay();
    const figures = ledger.figures.get(draft.log.id);
    if (figures && draft.status) Object.assign(draft.log, reviewFacts(draft, figures));
    if (figures) Object.assign(draft.log, figureColumns(draft.log, figures, tires));
  }
  return { vehicle, added, duplicates, readings: readingColumns(vehicle, ledger) };
}
