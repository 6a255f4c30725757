import { DISTANCE_UNITS, VOLUME_UNITS, type Units } from '@/domain/units';
import {
  DATE_ORDERS,
  DECIMAL_MARKS,
  type DateOrder,
  type DecimalMark,
  type ImportOptions,
  type ImportQuestion,
  type ImportReport,
} from './contract';
import type { Layout, Target } from './layout';
import type { Header } from './match-columns';
import { canMeanCurrency, unitsNamedIn, type NamedUnits } from './measures';
import type { ColumnSurvey, Evidence } from './survey';

export interface SurveyedColumn {
  target: Target;
  header: Header;
  survey: ColumnSurvey;
}

/** How one column is read. Without a mark or an order, each of its values reads only one way. */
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

function decimalOf({ survey: { marks } }: SurveyedColumn, facts: FileFacts): DecimalMark | undefined {
  const { layout, columns, options, delimiter } = facts;
  if (marks.doubt === undefined) return undefined;
  // A mark other than the one that goes with the delimiter was typed by someone, and may be either.
  const usual = delimiter === ';' ? ',' : '.';
  const isUntouched =
    layout.isUngrouped && (delimiter === ';' || delimiter === ',') && marks.doubt.includes(usual);
  const all = columns.map(({ survey }) => survey.marks);
  return options.decimal ?? wayOf(marks, all, isUntouched ? usual : undefined);
}

function dateOrderOf({ survey: { orders } }: SurveyedColumn, facts: FileFacts): DateOrder | undefined {
  const all = facts.columns.map(({ survey }) => survey.orders);
  return facts.options.dateOrder ?? wayOf(orders, all, facts.layout.usual?.dateOrder);
}

function unitOf<Name extends keyof Units>(
  name: Name,
  column: SurveyedColumn,
  facts: FileFacts,
): NamedUnits[Name] {
  const { options, columns, headers, layout, business } = facts;
  const namedBy = ({ target, header, survey }: SurveyedColumn): NamedUnits[Name] =>
    target.name === name
      ? unitsNamedIn(survey.sample ?? '')[name]
      : (header.units[name] ?? survey.units[name]);
  const named = columns.map(namedBy).filter(Boolean);
  const inFile = onlyOne(named.length > 0 ? named : headers.map(({ units }) => units[name]));
  // A card statement in litres is not from a country of miles.
  const isUsual = name === 'volumeUnit' || unitOf('volumeUnit', column, facts) === layout.usual?.volumeUnit;
  const usual = layout.id === 'own' ? business[name] : isUsual ? layout.usual?.[name] : undefined;
  return (options[name] ??
    namedBy(column) ??
    inFile ??
    (named.length > 0 ? undefined : usual)) as NamedUnits[Name];
}

function conventionOf(column: SurveyedColumn, facts: FileFacts): Convention {
  const { kind, measure } = column.target;
  if (kind === 'date' || kind === 'instant') return { dateOrder: dateOrderOf(column, facts) };
  const hasVolume = measure === 'volume' || measure === 'unitPrice';
  return {
    decimal: decimalOf(column, facts),
    distanceUnit: measure === 'distance' ? unitOf('distanceUnit', column, facts) : undefined,
    volumeUnit: hasVolume ? unitOf('volumeUnit', column, facts) : undefined,
  };
}

function currenciesOf({ target, header, survey }: SurveyedColumn): [named: string, sample: string][] {
  const isMoney = target.measure === 'money' || target.measure === 'unitPrice';
  const inHeader = isMoney && survey.sample !== undefined && header.units.currency;
  return [...survey.currencies, ...(inHeader ? [[inHeader, header.text] as [string, string]] : [])];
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
    yield ask('ambiguousDateOrder', 'dateOrder', DATE_ORDERS, orders.doubt ?? survey.sample ?? '');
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
    yield ask('unknownVolumeUnit', 'volumeUnit', VOLUME_UNITS, bareSample);
  }
  const { currency } = facts.business;
  const foreign = currenciesOf(column).find(([named]) => !canMeanCurrency(named, currency));
  if (foreign && !facts.options.confirmCurrency) {
    yield ask('otherCurrency', 'confirmCurrency', [true], foreign[1], { named: foreign[0], currency });
  }
}

/** Decides how each column is read, and asks what the file, its layout and the options all leave open. */
export function decideConventions(facts: FileFacts): Conventions {
  const { columns, options } = facts;
  const byColumn = columns.map((column) => conventionOf(column, facts));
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
    volumeUnit: volumeUnit === 'imperialGal' ? undefined : volumeUnit,
    currency: columns.flatMap(currenciesOf)[0]?.[0],
  };
  return { byColumn, questions, reading };
}
