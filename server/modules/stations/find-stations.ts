import { LIMITS } from '@/domain/limits';
import { stations } from '@/resources/stations';
import { recordAudits } from '@server/crud/audit';
import { encodeValues } from '@server/crud/codec';
import { insertColumns, updateColumns } from '@server/crud/columns';
import { businessRows, isIn } from '@server/crud/rows';
import type { Work } from '@server/crud/work';
import { chunksOf } from '@server/platform/database/chunks';
import { newId } from '@server/platform/ids';
import { findHolders, stationKey, storeKeys, type StoredStation } from './spellings';

/** A station, as a log, a statement or an invoice gives it. */
export interface StationText {
  name?: string | null;
  taxId?: string | null;
  address?: string | null;
}

interface Sought {
  key: string;
  name: string;
  taxId: string | null;
  address: string | null;
}

type Known = Pick<StoredStation, 'id' | 'name' | 'taxId' | 'address'>;

const TAX_ID_LENGTH = stations.fields.taxId.max;

function oneLine(text: string | null | undefined, most: number): string | null {
  const plain = (text ?? '').replace(/[\s\p{Cc}]+/gu, ' ').slice(0, most);
  return plain.replace(/\p{Cs}/gu, '').trim() || null;
}

function soughtOf(text: StationText): Sought | undefined {
  const taxId = oneLine(text.taxId, TAX_ID_LENGTH);
  const name = oneLine(text.name, LIMITS.nameLength) ?? taxId ?? '';
  const key = stationKey(name);
  return key ? { key, name, taxId, address: oneLine(text.address, LIMITS.nameLength) } : undefined;
}

/** The name of a station whose own is that of another company's. */
function toldApart(sought: Sought): Sought {
  const name = `${oneLine(sought.name, LIMITS.nameLength - TAX_ID_LENGTH - 3)} (${sought.taxId})`;
  return { ...sought, name, key: stationKey(name) };
}

async function loadStations(work: Work, column: string, values: string[]): Promise<StoredStation[]> {
  const inUse = businessRows(work, stations).selectAll().where('archived', '=', 0).orderBy('id');
  const found: StoredStation[] = [];
  for (const chunk of chunksOf([...new Set(values)]))
    found.push(...(await inUse.where(isIn(column, chunk)).$castTo<StoredStation>().execute()));
  return found;
}

/** The ids of the stations sought, making those that are new and filling in what the others lack. */
async function settleStations(work: Work, all: Sought[]): Promise<Map<Sought, string>> {
  // Logs of two vehicles are saved at the same time, and both may name the same new station.
  await work.services.database.lock(work.db, `${work.actor.business.id}:stations`);
  const identified = all.filter(({ taxId }) => taxId);
  const holders = await findHolders(
    work,
    [...all, ...identified.map(toldApart)].map(({ key }) => key),
  );
  const stored = [
    ...(await loadStations(
      work,
      'taxId',
      identified.map(({ taxId }) => taxId ?? ''),
    )),
    ...(await loadStations(work, 'id', [...holders.values()])),
  ];
  const byId = new Map<string | undefined, Known>(stored.map((station) => [station.id, { ...station }]));
  const byTaxId = new Map(stored.toReversed().map(({ id, taxId }) => [taxId, id]));
  const made: Known[] = [];
  const newKeys: [key: string, stationId: string][] = [];

  function resolve(sought: Sought, isToldApart = false): Known {
    const { key, name, taxId, address } = sought;
    const named = byId.get(holders.get(key));
    if (named && (isToldApart || !taxId || (named.taxId ?? taxId) === taxId)) return named;
    let station = taxId ? byId.get(byTaxId.get(taxId)) : undefined;
    if (named) return station ?? resolve(toldApart(sought), true);
    if (!station) {
      station = { id: newId(), name, taxId, address };
      byId.set(station.id, station);
      made.push(station);
    }
    holders.set(key, station.id);
    newKeys.push([key, station.id]);
    return station;
  }

  const ids = new Map<Sought, string>();
  for (const sought of all) {
    const station = resolve(sought);
    station.taxId ??= sought.taxId;
    station.address ??= sought.address;
    if (!byTaxId.has(station.taxId)) byTaxId.set(station.taxId, station.id);
    ids.set(sought, station.id);
  }

  const rows = made.map(({ id, ...values }) => ({ ...encodeValues(stations, values), id, automatic: 1 }));
  await insertColumns(work, stations, rows);
  await recordAudits(
    work,
    stations,
    made.map(({ id }) => ({ rowId: id, action: 'created' })),
  );
  await storeKeys(work, newKeys);
  const learned = [...new Map(stored.map((station) => [station.id, station])).values()].flatMap((station) => {
    const { taxId, address } = byId.get(station.id) ?? station;
    const isSame = taxId === station.taxId && address === station.address;
    return isSame ? [] : { stored: station, columns: { taxId, address } };
  });
  await updateColumns<StoredStation>(work, stations, learned);
  return ids;
}

/**
 * The id of each text's station, in order, or null for a text that names none. A station is known by its name or
 * another spelling, unless it has a different tax id, and else by its tax id. One that is not known is made. It checks
 * no right: a driver makes a station by naming it. Names that are all known take one query and no lock.
 */
export async function findOrMakeStations(
  work: Work,
  texts: readonly StationText[],
): Promise<(string | null)[]> {
  const distinct = new Map<string, Sought | undefined>();
  const each = texts.map((text) => {
    const spelling = `${text.taxId ?? ''}\0${text.name ?? ''}`;
    if (!distinct.has(spelling)) distinct.set(spelling, soughtOf(text));
    return distinct.get(spelling);
  });
  const all = [...distinct.values()].flatMap((sought) => sought ?? []);
  const holders = await findHolders(
    work,
    all.map(({ key }) => key),
  );
  const open = all.filter(({ key, taxId }) => taxId || !holders.has(key));
  const settled = open.length > 0 ? await settleStations(work, open) : undefined;
  return each.map((sought) => (sought && (settled?.get(sought) ?? holders.get(sought.key))) ?? null);
}
