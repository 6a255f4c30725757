import { DISTANCE_UNITS, type Units } from '@/domain/units';
import { textOf } from './cell';
import {
  DATE_ORDERS,
  DECIMAL_MARKS,
  FILE_VOLUME_UNITS,
  type DateOrder,
  type DecimalMark,
  type ImportOptions,
  type ImportQuestion,
  type ImportReport,
} from './contract';
import { canMeanCurrency } from './currencies';
import { likelyMark, likelyOrder, looksLikeCents } from './likely-ways';
import type { Layout, Target } from './layout';
import type { Header } from './match-columns';
import { isLiquid, unitsNamedIn, type NamedUnits } from './measures';
import type { ColumnSurvey, Evidence } from './survey';

export interface SurveyedColumn {
  target: Target;
  header: Header;
  survey: ColumnSurvey;
}

/**
 * How one column is read. Without a mark or an order, each of its values reads only one way. `currency` is that of
 * the whole file, and is given where some rows name another.
 */
export interface Convention extends NamedUnits {
  decimal?: DecimalMark;
  dateOrder?: DateOrder;
}

export interface FileFacts {
  layout: Layout;
  /** Of every column, mapped or not. */
  headers: readonly Header[];
  columns: readonly SurveyedColumn[];
  delimiter: string | undefined;
  options: ImportOptions;
  business: Units & { currency: string };
}

export interface Conventions {
  /** In the order of the columns. */
  byColumn: Convention[];
  questions: ImportQuestion[];
  reading: ImportReport['reading'];
}

function onlyOne<Value>(values: Iterable<Value | undefined>): Value | undefined {
  const distinct = [...new Set(values)].filter((value) => value !== undefined);
  return distinct.length === 1 ? distinct[0] : undefined;
}

/** A column's own values decide. If they cannot, the other columns' values do, and then the layout's default. */
function wayOf<Way extends string>(own: Evidence<Way>, all: Evidence<Way>[], usual?: Way): Way | undefined {
  const proven = own.proven.size > 0 ? [...own.proven] : all.flatMap((evidence) => [...evidence.proven]);
  return proven.length > 0 ? onlyOne(proven) : usual;
}

function decimalOf(column: SurveyedColumn, facts: FileFacts): DecimalMark | undefined {
  const { marks } = column.survey;
  const { layout, columns, options, delimiter } = facts;
  if (marks.doubt === undefined) return undefined;
  // A mark other than the one that goes with the delimiter was typed by someone, and may be either.
  const usual = delimiter === ';' ? ',' : '.';
  const isUntouched =
    layout.isUngrouped && (delimiter === ';' || delimiter === ',') && marks.doubt.includes(usual);
  const all = columns.map(({ survey }) => survey.marks);
  const likely = marks.proven.size > 0 ? undefined : likelyMark(column, facts.business.currency);
  // People group a reading's thousands with the mark that they use for decimals elsewhere.
  const isReading =
    column.target.measure === 'distance' &&
    !layout.isUngrouped &&
    column.survey.head.filter((cell) => /\d[.,]\d{3}/.test(textOf(cell))).length > 1;
  return (
    options.decimal ?? (isReading ? likely : undefined) ?? wayOf(marks, all, isUntouched ? usual : likely)
  );
}

function dateOrderOf(column: SurveyedColumn, facts: FileFacts): DateOrder | undefined {
  const { orders } = column.survey;
  const all = facts.columns.map(({ survey }) => survey.orders);
  const likely = likelyOrder(column);
  if (facts.options.dateOrder ?? likely === 'ymd') return facts.options.dateOrder ?? likely;
  return wayOf(orders, all, facts.layout.usual?.dateOrder ?? likely);
}

function unitNamedBy<Name extends keyof Units>(
  name: Name,
  { target, header, survey }: SurveyedColumn,
): NamedUnits[Name] {
  if (target.name !== name) return header.units[name] ?? survey.units[name];
  const named = [...new Set(survey.head.map(textOf))].map((text) => unitsNamedIn(text.slice(0, 60))[name]);
  return named.find((unit) => isLiquid(unit as NamedUnits['volumeUnit'])) ?? named.find(Boolean);
}

/** Words of German, French, Italian, Portuguese and Chinese. Nobody who writes those buys gallons or counts miles. */
const METRIC_HEADER =
  /datum|menge|preis|betrag|quantite|prix|montant|compteur|quantita|prezzo|importo|targa|quantidade|qtde?$|preco|veiculo|combustivel|hodometro|\p{sc=Han}/u;

function isMetric({ headers }: FileFacts): boolean {
  return headers.some(({ key }) => METRIC_HEADER.test(key));
}

function distanceUnitOf(column: SurveyedColumn, facts: FileFacts): NamedUnits['distanceUnit'] {
  const { options, columns, headers, layout, business } = facts;
  const named = columns.flatMap((other) => unitNamedBy('distanceUnit', other) ?? []);
  const inFile = onlyOne(named.length > 0 ? named : headers.map(({ units }) => units.distanceUnit));
  // A card statement in litres is not from a country of miles.
  const isUsual = named.length === 0 && volumeUnitOf(column, facts) === layout.usual?.volumeUnit;
  const usual =
    layout.id === 'own' ? business.distanceUnit : isUsual ? layout.usual?.distanceUnit : undefined;
  return (
    options.distanceUnit ??
    unitNamedBy('distanceUnit', column) ??
    inFile ??
    usual ??
    (business.distanceUnit === 'km' && isMetric(facts) ? 'km' : undefined)
  );
}

function volumeUnitOf(column: SurveyedColumn, facts: FileFacts): NamedUnits['volumeUnit'] {
  const { options, columns, headers, layout, business } = facts;
  // A second product's kWh say nothing of the first one's unit.
  const named = columns.flatMap((other) => {
    const unit = unitNamedBy('volumeUnit', other);
    return unit && (isLiquid(unit) || other.target.productFrom === column.target.productFrom) ? unit : [];
  });
  const inHeaders = headers.map(({ units }) => units.volumeUnit).filter(isLiquid);
  const usual =
    layout.id === 'own'
      ? business.volumeUnit
      : (layout.usual?.volumeUnit ?? (business.volumeUnit === 'l' && isMetric(facts) ? 'l' : undefined));
  const found =
    unitNamedBy('volumeUnit', column) ?? (named.length > 0 ? onlyOne(named) : (onlyOne(inHeaders) ?? usual));
  if (found && !isLiquid(found)) return found;
  const isUsGallon = layout.id === 'own' || headers.some(({ text }) => /\bus\b/i.test(text));
  const isBritish = (mainCurrency(facts) ?? business.currency) === 'GBP' || mainCurrency(facts) === '£';
  return options.volumeUnit ?? (found === 'gal' && isBritish && !isUsGallon ? undefined : found);
}

interface NamedCurrency {
  named: string;
  sample: string;
  count: number;
}

function currenciesOf({ target, header, survey }: SurveyedColumn): NamedCurrency[] {
  const isMoney = target.measure === 'money' || target.measure === 'unitPrice';
  const inHeader = isMoney && survey.sample !== undefined && header.units.currency;
  const inCells = [...survey.currencies].map(([named, seen]) => ({ named, ...seen }));
  return inHeader ? [...inCells, { named: inHeader, sample: header.text, count: 0 }] : inCells;
}

/** Of the currencies that a file's cells name: the business's, or else the commonest. */
function mainCurrency({ columns, business }: FileFacts): string | undefined {
  const all = columns.flatMap(currenciesOf).sort((a, b) => b.count - a.count);
  const isOurs = all.some(({ named, count }) => count > 0 && canMeanCurrency(named, business.currency));
  return isOurs ? business.currency : all[0]?.named;
}

function conventionOf(column: SurveyedColumn, facts: FileFacts): Convention {
  const { kind, measure } = column.target;
  if (kind === 'date' || kind === 'instant') return { dateOrder: dateOrderOf(column, facts) };
  const hasVolume = measure === 'volume' || measure === 'unitPrice';
  return {
    decimal: decimalOf(column, facts),
    distanceUnit: measure === 'distance' ? distanceUnitOf(column, facts) : undefined,
    volumeUnit: hasVolume ? volumeUnitOf(column, facts) : undefined,
    currency: column.survey.currencies.size > 0 ? mainCurrency(facts) : undefined,
  };
}

function* questionsOf(
  column: SurveyedColumn,
  convention: Convention,
  facts: FileFacts,
): Generator<ImportQuestion> {
  const { target, header, survey } = column;
  const ask = (
    code: ImportQuestion['code'],
    option: ImportQuestion['option'],
    choices: readonly (string | boolean)[],
    sample: string,
    params = {},
  ): ImportQuestion => {
    const place = { column: header.text, sample };
    return { code, field: option, params: { ...place, ...params }, option, choices: [...choices], ...place };
  };
  const { marks, orders, bareSample } = survey;
  if (!convention.dateOrder && (orders.doubt !== undefined || orders.proven.size > 1)) {
    const sample = orders.doubt ?? survey.sample ?? '';
    const choices = DATE_ORDERS.filter((order) => order !== 'ymd' || /^\d\d-?\d\d-?\d\d\b/.test(sample));
    yield ask('ambiguousDateOrder', 'dateOrder', choices, sample);
  }
  if (!convention.decimal && marks.doubt)
    yield ask('ambiguousDecimal', 'decimal', DECIMAL_MARKS, marks.doubt);
  if (bareSample && target.measure === 'distance' && !convention.distanceUnit) {
    yield ask('unknownDistanceUnit', 'distanceUnit', DISTANCE_UNITS, bareSample);
  }
  if (
    bareSample &&
    (target.measure === 'volume' || target.measure === 'unitPrice') &&
    !convention.volumeUnit
  ) {
    yield header.units.volumeUnit === 'gal'
      ? ask('whichGallon', 'volumeUnit', ['imperialGal', 'gal'], bareSample)
      : ask('unknownVolumeUnit', 'volumeUnit', FILE_VOLUME_UNITS, bareSample);
  }
  const { currency } = facts.business;
  // A row in a currency other than the file's is an error, which no answer mends.
  const foreign = currenciesOf(column).find(
    ({ named, count }) => (count === 0 || named === convention.currency) && !canMeanCurrency(named, currency),
  );
  if (foreign && !facts.options.confirmCurrency) {
    yield ask('otherCurrency', 'confirmCurrency', [true], foreign.sample, { named: foreign.named, currency });
  }
}

/** Decides how each column is read, and asks what the file, its layout and the options all leave open. */
export function decideConventions(facts: FileFacts): Conventions {
  const { columns, options } = facts;
  const byColumn = columns.map((column) => conventionOf(column, facts));
  const currency = mainCurrency(facts);
  const read = columns.map((column, at) => ({ ...column, convention: byColumn[at] ?? {} }));
  for (const column of facts.layout.id === 'own' ? [] : read)
    column.convention.inCents = looksLikeCents(column, read, currency ?? facts.business.currency);
  const asked = columns.flatMap((column, index) => [...questionsOf(column, byColumn[index] ?? {}, facts)]);
  const questions = asked.filter(
    ({ option }, index) => asked.findIndex((other) => other.option === option) === index,
  );

  const first = <Name extends keyof Convention>(name: Name): Convention[Name] =>
    questions.some(({ option }) => option === name)
      ? undefined
      : byColumn.find((found) => found[name])?.[name];
  const volumeUnit = first('volumeUnit');
  const reading = {
    dateOrder: first('dateOrder'),
    decimal:
      options.decimal ??
      first('decimal') ??
      onlyOne(columns.flatMap(({ survey }) => [...survey.marks.proven])),
    distanceUnit: first('distanceUnit'),
    volumeUnit: isLiquid(volumeUnit) ? volumeUnit : undefined,
    currency,
  };
  return { byColumn, questions, reading };
}
