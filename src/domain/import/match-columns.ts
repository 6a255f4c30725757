import { isBlank, textOf, type SheetRow } from './cell';
import type { ColumnChoices } from './contract';
import type { Layout, Target } from './layout';
import { bareKey, unitsNamedIn, type NamedUnits } from './measures';
import { wordKey } from './words';

/** By target, the position of its column. */
export type Mapping = Map<string, number>;

export interface Header {
  text: string;
  key: string;
  bareKey: string;
  units: NamedUnits;
}

/** A name that starts with this matches only a header that also names a unit of volume. */
const WITH_VOLUME = '+';

/** As a name, it matches a header such as `EUR` or `€/l`. */
const CURRENCY_ALONE = '¤';

const LONGEST_HEADER = 200;

export function readHeader(written: string): Header {
  const text = written.slice(0, LONGEST_HEADER);
  return { text, key: wordKey(text), bareKey: bareKey(text), units: unitsNamedIn(text) };
}

/** `Price (EUR/l)` is no total, and `Fuel (l)` no kind of fuel. */
function suitsUnits({ measure }: Target, { units, text }: Header): boolean {
  const { distanceUnit, volumeUnit, currency } = units;
  if (measure === 'distance') return !volumeUnit && !currency;
  if (distanceUnit) return false;
  if (measure === 'volume') return !currency && !/\/|\b(per|por)\b/i.test(text);
  return measure === 'unitPrice' || !volumeUnit;
}

const nameKeys = new Map<string, string>();

function keyOfName(name: string): string {
  const key = nameKeys.get(name) ?? wordKey(name);
  nameKeys.set(name, key);
  return key;
}

/** The lower, the better the match. */
function rankOf(target: Target, names: readonly string[], header: Header): number | undefined {
  const { volumeUnit, currency } = header.units;
  const suits = suitsUnits(target, header);
  // `Litres` and `Km-Stand` name a unit, but as part of the header.
  const isWhole = (key: string): boolean =>
    key === header.key && (suits || (!currency && key !== header.bareKey));
  const index = names.findIndex((name) => {
    const key = keyOfName(name);
    if (name === CURRENCY_ALONE) {
      return suits && currency && !header.bareKey && Boolean(volumeUnit) === (target.measure === 'unitPrice');
    }
    if (!key || (name.startsWith(WITH_VOLUME) && !volumeUnit)) return false;
    return isWhole(key) || (suits && key === header.bareKey);
  });
  return index < 0 ? undefined : index - (isWhole(keyOfName(names[index] ?? '')) ? 0.5 : 0);
}

function isProven({ words }: Target, index: number, rows: readonly SheetRow[]): boolean {
  return rows.some(({ cells }) => words?.has(wordKey(textOf(cells[index]))));
}

/**
 * Gives each target its best-matching column, and each column at most one target. `rows` are the table's first rows.
 */
export function matchColumns(
  targets: readonly Target[],
  headers: readonly Header[],
  layout: Layout,
  rows: readonly SheetRow[] = [],
): Mapping {
  const isEmpty = (index: number): boolean => rows.every(({ cells }) => isBlank(cells[index]));
  const candidates = targets.flatMap((target) => {
    const given = layout.columns?.[target.name];
    if (typeof given === 'number')
      return given < headers.length ? [{ target, index: given, rank: -Infinity }] : [];
    if (!given && layout.closed) return [];
    return headers.flatMap((header, index) => {
      const rank = rankOf(target, given ?? target.headers, header);
      if (rank === undefined || (!given && target.needsProof && !isProven(target, index, rows))) return [];
      return [{ target, index, rank: given ? rank - 1000 : rank + (isEmpty(index) ? 100 : 0) }];
    });
  });
  const mapping: Mapping = new Map();
  const taken = new Set<number>();
  for (const { target, index } of candidates.sort((a, b) => (a.rank === b.rank ? 0 : a.rank - b.rank))) {
    if (mapping.has(target.name) || taken.has(index)) continue;
    mapping.set(target.name, index);
    taken.add(index);
  }
  return mapping;
}

export function hasSignature({ signature }: Layout, headers: readonly Header[]): boolean {
  const has = (name: string): boolean =>
    headers.some(({ key, bareKey: bare }) => key === keyOfName(name) || bare === keyOfName(name));
  return signature?.every((names) => names.split('|').some(has)) ?? false;
}

/** Applies the user's choices to a mapping. Returns the first choice that names an unknown column or target, if any. */
export function applyChoices(
  mapping: Mapping,
  choices: ColumnChoices,
  targets: readonly Target[],
  headers: readonly Header[],
): string | undefined {
  const chosen = new Set<number>();
  for (const [name, choice] of Object.entries(choices)) {
    if (!targets.some((target) => target.name === name)) return name;
    mapping.delete(name);
    if (choice === null) continue;
    const index =
      typeof choice === 'number' ? choice : headers.findIndex(({ key }) => key === wordKey(choice));
    if (!headers[index] || chosen.has(index)) return String(choice);
    for (const [other, held] of mapping) if (held === index) mapping.delete(other);
    mapping.set(name, index);
    chosen.add(index);
  }
  return undefined;
}
