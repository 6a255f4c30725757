import { isPlaceholder, textOf, type Cell, type SheetRow } from './cell';
import type { ColumnChoices } from './contract';
import { readTimeOfDay, readWrittenDate } from './dates';
import { termsOf, UNKNOWN } from './header-terms';
import type { Layout, Target } from './layout';
import { bareKey, unitsNamedIn, VOLUME_WORDS, type AmountUnit, type NamedUnits } from './measures';
import { readWrittenNumber, suitsMeasure } from './numbers';
import { meaningOf, wordKey } from './words';

/** By target, the position of its column. */
export type Mapping = Map<string, number>;

export interface Header {
  text: string;
  key: string;
  bareKey: string;
  units: NamedUnits;
  /** What its words say. Any unit of distance is `km`, any of an amount `l`, and any currency `¤`. */
  terms: ReadonlySet<string>;
  /** Those of its terms that are only in brackets. */
  asides: ReadonlySet<string>;
}

/** A table's headers and first rows. */
export interface Sample {
  targets: readonly Target[];
  headers: readonly Header[];
  layout: Layout;
  rows: readonly SheetRow[];
}

const LONGEST_HEADER = 200;
const BRACKETS = /\([^)]*\)|\[[^\]]*\]/g;
const AMOUNT_UNITS = new Set<string>(VOLUME_WORDS.values());

/** Terms that change the meaning of no header. Whether a unit suits is asked apart. */
const HARMLESS = new Set(['km', 'l', '¤', 'cents', 'current']);

/** What each doubt adds to a match's rank. The lowest rank wins. */
const COST = { inexact: 0.5, qualifier: 1, aside: 6, weak: 20, unknown: 40, empty: 100, misfit: 200 };
const MOST_UNKNOWN_WORDS = 2;
const VALUES_TRIED = 30;

function general(term: string): string {
  return term === 'mi' ? 'km' : AMOUNT_UNITS.has(term) ? 'l' : term;
}

export function readHeader(written: string): Header {
  const text = written.slice(0, LONGEST_HEADER);
  const normal = text.normalize('NFKC');
  const units = unitsNamedIn(text);
  const termsIn = (part: string): string[] => termsOf(part.replace(units.currency ?? /$^/, ' ¤ '));
  const main = termsIn(normal.replace(BRACKETS, ' ').replace(/^\s*[pc¢]\s*\//, 'cents /'));
  const all = [...main, ...termsIn(normal.match(BRACKETS)?.join(' ') ?? ''), ...(units.currency ? '¤' : '')];
  // A unit may be part of a word, as in `Kilometraje` or `Literpreis`.
  units.distanceUnit ??= all.find((term) => term === 'km' || term === 'mi');
  units.volumeUnit ??= all.find((term) => AMOUNT_UNITS.has(term)) as AmountUnit | undefined;
  const terms = new Set(all.map(general));
  const asides = new Set([...terms].filter((term) => !main.map(general).includes(term)));
  return { text, key: wordKey(text), bareKey: bareKey(text), units, terms, asides };
}

/** `Price (EUR/l)` is no total, and `Fuel (l)` no kind of fuel. */
function suitsUnits({ measure }: Target, { units, text }: Header): boolean {
  const { distanceUnit, volumeUnit, currency } = units;
  if (measure === 'distance') return !volumeUnit && !currency && !/\/\s*h\b/i.test(text);
  if (distanceUnit) return false;
  if (measure === 'volume') return !currency && !/\/\s*(h|d|\d)|\b(per|por)\b/i.test(text);
  return measure === 'unitPrice' || !volumeUnit;
}

interface Name {
  key: string;
  terms: string[];
  isHan: boolean;
}

const names = new Map<string, Name>();

function nameOf(text: string): Name {
  let name = names.get(text);
  if (!name) {
    name = { key: wordKey(text), terms: [...readHeader(text).terms], isHan: /\p{sc=Han}/u.test(text) };
    names.set(text, name);
  }
  return name;
}

/** `Litres` and `Km-Stand` name a unit, but as part of the header. */
function isSpelled(name: Name, target: Target, header: Header): boolean {
  if (!name.key || (name.key !== header.key && name.key !== header.bareKey)) return false;
  const isWhole = name.key === header.key && name.key !== header.bareKey && !header.units.currency;
  return isWhole || suitsUnits(target, header);
}

/** What the header's other words cost. One that we know, and that is no qualifier, makes it something else. */
function costOfRest(name: Name, { qualifiers }: Target, header: Header, mostUnknown: number): number {
  let [cost, unknown] = [0, 0];
  for (const term of header.terms) {
    if (name.terms.includes(term) || HARMLESS.has(term)) continue;
    const place = qualifiers?.indexOf(term) ?? -1;
    if (place >= 0) cost += COST.qualifier + place / 100;
    else if (header.asides.has(term)) cost += term.startsWith(UNKNOWN) ? 0 : COST.aside;
    else if (term.startsWith(UNKNOWN) && unknown++ < mostUnknown) cost += COST.unknown;
    else return Infinity;
  }
  return cost;
}

function rankAmong(texts: readonly string[], target: Target, header: Header, mostUnknown: number): number {
  let best = Infinity;
  for (const [index, text] of texts.entries()) {
    const name = nameOf(text);
    const hasTerms = name.terms.length > 0 && name.terms.every((term) => header.terms.has(term));
    // What is only in brackets is a remark on something else, as in `Discount (total)`.
    const isSaid = hasTerms && (!header.bareKey || name.terms.some((term) => !header.asides.has(term)));
    const rest = isSaid ? costOfRest(name, target, header, mostUnknown) : Infinity;
    if (isSpelled(name, target, header)) best = Math.min(best, index + (rest < Infinity ? rest : 0));
    // A Chinese label is too terse to say anything of other languages' headers.
    else if (
      rest < Infinity &&
      suitsUnits(target, header) &&
      (!name.isHan || /\p{sc=Han}/u.test(header.text))
    )
      best = Math.min(best, index + rest + COST.inexact);
  }
  return best;
}

/** How well a header names a target: the lower the better, and `Infinity` for not at all. */
export function rankOf(target: Target, header: Header): number {
  if (header.terms.size === 0 && !header.key) return Infinity;
  const weak = rankAmong(target.weakHeaders ?? [], target, header, 0);
  if (weak < COST.weak && !target.headers.some((text) => isSurer(nameOf(text), target, header)))
    return COST.weak + weak;
  return Math.min(
    COST.weak + weak,
    rankAmong(target.headers, target, header, target.qualifiers ? MOST_UNKNOWN_WORDS : 0),
  );
}

/** Our own label for a field may be one of its weak headers, as `Amount` is. It is then no surer than they are. */
function isSurer({ terms }: Name, { weakHeaders = [] }: Target, header: Header): boolean {
  const isWeak = weakHeaders.some((text) => nameOf(text).terms.join() === terms.join());
  return !isWeak && terms.length > 0 && terms.every((term) => header.terms.has(term));
}

/** Whether a rank comes from a weak header, or from one with words that we do not know. */
export function isDoubtful(rank: number): boolean {
  return rank >= COST.weak;
}

/** Whether a rank comes from a header with words that we do not know, or from none at all. */
export function isGuess(rank: number): boolean {
  return rank >= COST.unknown;
}

function canHold(target: Target, cell: Cell): boolean {
  const { kind, measure, shape } = target;
  if (kind === 'date' || kind === 'instant') return readWrittenDate(cell) !== undefined;
  if (kind === 'time') return readTimeOfDay(cell) !== undefined;
  if (kind === 'text') return typeof cell !== 'object' && (shape?.test(textOf(cell)) ?? true);
  if (kind !== 'number') return meaningOf(target, textOf(cell).split(';')[0] ?? '') !== undefined;
  const written = typeof cell === 'string' ? readWrittenNumber(cell) : undefined;
  if (written) return suitsMeasure(written.units, measure);
  return typeof cell === 'number' || meaningOf(target, textOf(cell)) !== undefined;
}

/** The share of a column's first values that the target can hold. Nothing, where the column is empty. */
export function fitOf(target: Target, index: number, rows: readonly SheetRow[]): number | undefined {
  const cells = rows.flatMap(({ cells: { [index]: cell } }) => (isPlaceholder(cell) ? [] : (cell ?? [])));
  const tried = cells.slice(0, VALUES_TRIED);
  return tried.length > 0 ? tried.filter((cell) => canHold(target, cell)).length / tried.length : undefined;
}

/** A sure header keeps a column of bad values, so that they are reported, unless another column is better. */
function withValues(rank: number, target: Target, index: number, rows: readonly SheetRow[]): number {
  if (rows.length === 0) return target.needsProof ? Infinity : rank;
  const fit = fitOf(target, index, rows);
  const isOnTrial = target.needsProof || isDoubtful(rank);
  if (fit === undefined) return target.needsProof ? Infinity : rank + COST.empty;
  if (fit >= 0.5 || (fit > 0 && target.kind.startsWith('word') && !isDoubtful(rank))) return rank;
  return isOnTrial ? Infinity : rank + COST.misfit;
}

function rankIn(
  layout: Layout,
  target: Target,
  header: Header,
  index: number,
  rows: readonly SheetRow[],
): number {
  if (target.label) return target.headers.some((text) => wordKey(text) === header.key) ? -3000 : Infinity;
  const given = layout.columns?.[target.name];
  if (typeof given === 'number') return given === index ? -2000 : Infinity;
  const place = given?.findIndex((text) => isSpelled(nameOf(text), target, header)) ?? -1;
  if (place >= 0) return place - (header.key === header.bareKey ? 1000.5 : 1000);
  const isIgnored = layout.ignored?.some((text) => [header.key, header.bareKey].includes(nameOf(text).key));
  if (layout.closed || isIgnored || (given && !layout.ignored)) return Infinity;
  const rank = rankOf(target, header);
  return rank < Infinity ? withValues(rank, target, index, rows) : rank;
}

/**
 * Gives each target its best-matching column, and each column at most one target. `rows` are the table's first rows.
 * Without them, only the headers count.
 */
export function matchColumns(
  targets: readonly Target[],
  headers: readonly Header[],
  layout: Layout,
  rows: readonly SheetRow[] = [],
): Mapping {
  const candidates = targets.flatMap((target) =>
    headers.flatMap((header, index) => {
      const rank = rankIn(layout, target, header, index, rows);
      return rank < Infinity ? [{ target, index, rank }] : [];
    }),
  );
  const mapping: Mapping = new Map();
  const taken = new Set<number>();
  for (const { target, index } of candidates.sort((a, b) => a.rank - b.rank)) {
    if (mapping.has(target.name) || taken.has(index)) continue;
    mapping.set(target.name, index);
    taken.add(index);
  }
  return mapping;
}

export function hasSignature({ signature }: Layout, headers: readonly Header[]): boolean {
  const has = (name: string): boolean =>
    headers.some(({ key, bareKey: bare }) => key === nameOf(name).key || bare === nameOf(name).key);
  return signature?.every((texts) => texts.split('|').some(has)) ?? false;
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
