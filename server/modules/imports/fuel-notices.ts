import { measureOf } from '@/domain/fuel/fuel-types';
import { median } from '@/domain/fuel/statistics';
import { columnLetters, textOf } from '@/domain/import/cell';
import { canMeanCurrency, isLitrePrice } from '@/domain/import/currencies';
import type { Columns } from '@/domain/import/fuel-evidence';
import { FULL_OR_PARTIAL } from '@/domain/import/fuel-words';
import { isGuess } from '@/domain/import/match-columns';
import { isLiquid, KG_PER_CUBIC_METRE } from '@/domain/import/measures';
import { guessFuelType, isNotFuel } from '@/domain/import/products';
import { wordKey } from '@/domain/import/words';
import type { Problem } from '@/domain/problem';
import { convertDistance, convertUnitPrice, convertVolume, fromThousandths } from '@/domain/units';
import type { ImportRun } from '@server/crud/import/import-run';
import type { Table } from '@server/crud/import/table';
import type { StoredLog } from '@server/modules/fuel-logs/log-table';
import { hasMoney } from './fuel-records';
import { columnsOf } from './fuel-review';

/** By a term of an unread header: the targets that, if the file has one of them, make that column needless. */
const FIGURE_TERMS: Record<string, string[]> = {
  full: ['fullTank', 'partialFill'],
  partial: ['fullTank', 'partialFill'],
  missed: ['missedFill'],
  odometer: ['mileage', 'hourMeter'],
  mileage: ['mileage', 'hourMeter'],
  trip: ['mileage', 'hourMeter'],
  distance: ['mileage', 'hourMeter'],
  km: ['mileage', 'hourMeter'],
  meter: ['mileage', 'hourMeter'],
  hours: ['mileage', 'hourMeter'],
  total: ['totalExpense'],
  money: ['totalExpense'],
  currency: ['currency'],
  tax: ['tax', 'taxRate'],
  discount: [],
  adblue: ['fuelAmount2'],
};

/** The user is told where one of these was found by its values. */
const GUESSABLE = [
  'occurredAt',
  'plateNumber',
  'vehicleId',
  'mileage',
  'fuelAmount',
  'fuelCost',
  'totalExpense',
];

/** Beyond these, in kilometres and litres, a column or a unit was misread. A mining truck does 0.3 km/l. */
const ABSURD = { kmPerLitre: [0.25, 80], kmPerKwh: [0.2, 150], litresPerHour: 1000, litres: 3000 } as const;
const LOGS_JUDGED = 2000;

/** Whether a column has numbers just where a target has none, as the hours of machines have beside an odometer. */
function standsInFor(columns: Columns, name: string, index: number): boolean {
  if (!columns.mapping.has(name) || !columns.isNameless(index)) return false;
  const [own, numbers] = [columns.numbers(columns.mapping.get(name)), columns.numbers(index)];
  return numbers.some(Boolean) && numbers.every((value, at) => !value || !own[at]);
}

function mayChangeFigures(columns: Columns, index: number, isOwnDesign: boolean): boolean {
  const { terms = new Set<string>() } = columns.header(index) ?? {};
  const has = (...names: string[]): boolean => names.some((name) => columns.mapping.has(name));
  const texts = columns
    .cells(index)
    .map(textOf)
    .filter((text) => !/^[\s0.,-]*$/.test(text));
  if (texts.length === 0) return false;
  const isNamed = [...terms].some((term) => FIGURE_TERMS[term] && !has(...FIGURE_TERMS[term]));
  if (!isOwnDesign) return isNamed && !['tax', 'discount', 'currency'].some((term) => terms.has(term));
  if (isNamed)
    return (
      !['economy', 'average', 'day', 'year'].some((term) => terms.has(term)) &&
      !(terms.has('km') && terms.has('l'))
    );

  if (['mileage', 'fuelAmount'].some((name) => standsInFor(columns, name, index))) return true;
  const isDerived = ['economy', 'average', 'cumulative', 'capacity', 'consumption', 'km', 'previous'].some(
    (term) => terms.has(term),
  );
  if (!isDerived && columns.rank('fuelAmount', index) < Infinity && columns.fits('fuelAmount', index))
    return true;
  const mostly = (test: (text: string) => unknown): boolean => texts.filter(test).length > texts.length / 2;
  if (
    !has('fuelType', 'category') &&
    !terms.has('notes') &&
    mostly((text) => /\p{L}/u.test(text) && (guessFuelType(text) ?? isNotFuel(text)))
  )
    return true;
  // Yes and no, under a header that we cannot read, may be full and partial.
  return (
    !has('fullTank', 'partialFill') &&
    columns.isNameless(index) &&
    mostly((text) => FULL_OR_PARTIAL.has(wordKey(text)))
  );
}

/** What the user should know of how the columns were understood. */
export function columnNotices({ options }: ImportRun, table: Table): Problem[] {
  const { layout } = table.sheet.start;
  if (layout.id === 'own' || layout.name) return [];
  const columns = columnsOf(table);
  const notices: Problem[] = [];
  for (const [at, { target, header, index, survey }] of table.columns.entries()) {
    const { name } = target;
    const about = { field: name, params: { column: header.text || columnLetters(index) } };
    const isOurs = options.columns?.[name] === undefined && index !== table.sheet.vehicleColumn?.index;
    const rank = columns.rank(name, index);
    if (isOurs && layout.id === 'other' && GUESSABLE.includes(name) && isGuess(rank))
      notices.push({ code: 'guessedColumn', ...about });
    // With no total to check it by, `Amount` may be the money.
    const mayBeMoney = columns.rank('totalExpense', index) < Infinity && header.terms.has('amount');
    if (isOurs && name === 'fuelAmount' && mayBeMoney && !columns.mapping.has('totalExpense'))
      notices.push({ code: 'amountOrTotal', ...about });
    if (isOurs && name === 'taxRate' && rank === Infinity) notices.push({ code: 'taxIsRate', ...about });
    if (table.byColumn[at]?.inCents) notices.push({ code: 'readAsCents', ...about });
    if (name === 'subtotal' && !columns.mapping.has('tax') && !columns.mapping.has('taxRate'))
      notices.push({ code: 'totalBeforeTax', ...about });
    const isCubic = table.byColumn[at]?.volumeUnit === 'm3' && target.measure === 'volume';
    if (isCubic || (name === 'volumeUnit' && survey.head.some((cell) => wordKey(textOf(cell)) === 'm3')))
      notices.push({ code: 'cubicMetres', params: { ...about.params, kg: KG_PER_CUBIC_METRE } });
  }
  if (!hasMoney(table) && !columns.mapping.has('kind')) notices.push({ code: 'noMoney' });
  for (const index of columns.unread()) {
    if (mayChangeFigures(columns, index, layout.id === 'other'))
      notices.push({
        code: 'unreadFigures',
        params: { column: columns.header(index)?.text || columnLetters(index) },
      });
  }
  return notices;
}

function rounded(value: number): number {
  return Number(value.toPrecision(4));
}

/** Says where the logs that would be stored have figures that no vehicle has. It judges the typical log. */
export function figureNotices({ actor: { business } }: ImportRun, table: Table, all: StoredLog[]): Problem[] {
  const { distanceUnit, volumeUnit } = business;
  // The user may have confirmed that the file is in another currency.
  const named = table.reading.currency ?? business.currency;
  const currency = canMeanCurrency(named, business.currency) ? business.currency : named;
  const step = Math.ceil(all.length / LOGS_JUDGED);
  const logs = all.filter(({ kind, voided }, at) => at % step === 0 && kind === 'fill' && !voided);
  const of = (measure: string): StoredLog[] => logs.filter(({ fuelType }) => measureOf(fuelType) === measure);
  const typical = (
    some: StoredLog[],
    name: 'economy' | 'volumePerHour' | 'fuelCost' | 'fuelAmount',
  ): number => fromThousandths(median(some.flatMap((log) => log[name] || [])));
  const isOutside = (value: number, [least, most]: readonly [number, number]): boolean =>
    value < least || value > most;
  const [liquid, litre, km] = [
    of('volume'),
    convertVolume(1, volumeUnit, 'l'),
    convertDistance(1, distanceUnit, 'km'),
  ];
  const notices: Problem[] = [];
  const add = (code: Problem['code'], value: number, unit: string): number =>
    notices.push({ code, params: { value: rounded(value), unit } });

  const [economy, perKwh] = [typical(liquid, 'economy'), typical(of('energy'), 'economy')];
  if (isOutside((economy * km) / litre, ABSURD.kmPerLitre))
    add('absurdEconomy', economy, `${distanceUnit}/${volumeUnit}`);
  if (isOutside(perKwh * km, ABSURD.kmPerKwh)) add('absurdEconomy', perKwh, `${distanceUnit}/kWh`);
  const perHour = typical(liquid, 'volumePerHour');
  if (perHour * litre > ABSURD.litresPerHour) add('absurdEconomy', perHour, `${volumeUnit}/h`);
  const amount = typical(liquid, 'fuelAmount');
  if (amount * litre > ABSURD.litres) add('absurdAmount', amount, volumeUnit);
  const price = typical(liquid, 'fuelCost');
  const perLitre = convertUnitPrice(price, volumeUnit, 'l');
  // Some countries' fuel is very cheap, so there is more room below.
  if (price > 0 && [perLitre, perLitre * 3].every((value) => isLitrePrice(value, currency) === false))
    add('absurdPrice', price, `${currency}/${volumeUnit}`);

  const read = logs.filter(({ mileage }) => mileage !== null);
  if (read.length >= 4 && read.filter(({ trusted }) => !trusted).length >= read.length * 0.4)
    notices.push({ code: 'readingsOutOfOrder' });
  const ratios = logs.flatMap(({ fuelAmount, fuelCost, totalExpense }) =>
    fuelAmount && fuelCost && totalExpense ? (fromThousandths(fuelAmount) * fuelCost) / totalExpense : [],
  );
  if (isOutside(median(ratios), [0.75, 1.3])) notices.push({ code: 'receiptsDisagree' });
  const isInLitres = table.byColumn.every(({ volumeUnit: unit }) => unit === undefined || isLiquid(unit));
  const hasUnits = table.columns.some(({ target }) => target.name === 'volumeUnit');
  if (of('mass').length > 0 && isInLitres && !hasUnits) notices.push({ code: 'gasInKilograms' });
  return notices;
}
