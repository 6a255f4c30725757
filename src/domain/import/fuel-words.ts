import { termsOf } from './header-terms';
import type { Wording } from './layout';
import { plainText, vocabulary, YES_OR_NO, type Vocabulary } from './words';

function wording(headers: string, weakHeaders: string, qualifiers: string): Wording {
  const listed = (text: string): string[] => text.split(', ').filter(Boolean);
  return { headers: listed(headers), weakHeaders: listed(weakHeaders), qualifiers: listed(qualifiers) };
}

const OF_A_FILL = 'transaction, sale, fill, fuel';
const OF_A_PRODUCT = `${OF_A_FILL}, product, grade, energy, second, adblue`;

/**
 * What people call the columns of a fuel log, in any language: see `Wording`. Each has its headers, its weak headers
 * and its qualifiers.
 */
export const FUEL_COLUMNS = {
  plateNumber: wording('plate, licence number', 'licence', 'number, vehicle, unit, card, licence'),
  vehicleId: wording(
    'vehicle number, unit number, internal number, fleet number, vehicle name, vehicle',
    'unit, internal, vehicle description, unit name',
    'internal, unit, vehicle, number, name, fleet',
  ),
  occurredAt: wording(
    'transaction date, date time, date',
    'day, time, fill, recorded, posted date',
    `${OF_A_FILL}, time, day, full, tank, service, consumption, receipt, start, end, reading, recorded, payment, paid, month, year`,
  ),
  timeOfDay: wording('time', 'hours', `${OF_A_FILL}, day, full, service, start, end, recorded`),
  month: wording('', 'month', `${OF_A_FILL}, date, year, name, number`),
  year: wording('', 'year', `${OF_A_FILL}, date`),
  mileage: wording(
    'current odometer, odometer, current mileage, mileage, current km, end km, km reading',
    'km, reading, meter, total distance, distance, start odometer',
    `end, ${OF_A_FILL}, reading, meter, odometer, mileage, vehicle, total, recorded, value, number, cumulative, tank, full, hours`,
  ),
  hourMeter: wording(
    'current hours meter, hours meter, engine hours, vehicle hours, hours reading',
    'hours',
    `end, ${OF_A_FILL}, reading, meter, engine, vehicle, total, recorded, value, cumulative, worked`,
  ),
  fuelGaugeInitial: wording('start level, level before', '', `rate, battery, tank, ${OF_A_FILL}`),
  fuelGaugeFinal: wording('end level, level after', '', `rate, battery, tank, ${OF_A_FILL}`),
  fuelAmount: wording(
    'litres, quantity, fuel amount, fuel units',
    'units, amount, fill amount, fuel, diesel, fill, energy, consumption, adblue',
    `quantity, amount, units, number, total, pump, ${OF_A_PRODUCT}, full, tank, paid, value, consumption, net, gross, recorded, vehicle`,
  ),
  fuelCost: wording(
    'unit price, unit cost, price per litre, cost per litre, unit value, value per litre, EUR per litre, cents per litre, rate per litre, unit rate, money per litre, unit money, pump price',
    'price, rate, cost, value',
    `gross, pump, price, paid, station, quantity, ${OF_A_PRODUCT}, average, net`,
  ),
  totalExpense: wording(
    'total fuel cost, total cost, total price, total money, total amount, total value, total paid, total, gross, money, paid',
    'cost, value, price, amount, EUR, sale, payment, fill, fuel, diesel, adblue EUR, energy EUR',
    `gross, total, paid, money, amount, cost, price, value, end, ${OF_A_PRODUCT}, full, tank, receipt, pump, payment, consumption, vehicle`,
  ),
  subtotal: wording('net', '', `total, money, amount, cost, price, value, ${OF_A_FILL}, receipt`),
  tax: wording('tax', '', `total, money, amount, value, cost, paid, ${OF_A_FILL}`),
  taxRate: wording('tax rate', 'tax type', OF_A_FILL),
  fullTank: wording('full', 'fill type, tank type, fill, tank, type', `tank, ${OF_A_FILL}, type, total`),
  partialFill: wording('partial', '', `full, tank, ${OF_A_FILL}`),
  missedFill: wording('missed', 'reset', `previous, tank, ${OF_A_FILL}, recorded, receipt`),
  fuelType: wording(
    'fuel type, product description, product, fuel',
    'grade, energy',
    `description, name, type, ${OF_A_FILL}, product, grade, energy, consumption, service`,
  ),
  category: wording('', 'type, description, service', `${OF_A_FILL}, product, type, money, cost, recorded`),
  paymentType: wording('payment method, payment type, payment', 'paid, method', 'method, type, card'),
  station: wording(
    'station name, station, merchant name, merchant',
    'place, station brand, merchant brand',
    `name, ${OF_A_FILL}, service, place, station, merchant, description`,
  ),
  receiptNumber: wording('receipt number, receipt', '', `${OF_A_FILL}, payment`),
  notes: wording('notes', 'description', OF_A_FILL),
  responsibleId: wording('driver name, driver', '', `${OF_A_FILL}, vehicle, full`),
  volumeUnit: wording('unit measure, unit, units, measure', '', `${OF_A_FILL}, quantity, type, product`),
  meter: wording(
    'meter type, reading type, meter unit',
    'unit measure, unit, units, measure',
    'reading, meter',
  ),
  currency: wording('currency', '', `${OF_A_FILL}, number, type, payment`),
} satisfies Record<string, Wording>;

/** What a list of vehicles calls its columns. */
export const VEHICLE_COLUMNS = {
  plateNumber: FUEL_COLUMNS.plateNumber,
  vehicleNumber: {
    ...FUEL_COLUMNS.vehicleId,
    weakHeaders: ['unit', 'internal', 'unit name', 'name', 'number', 'vehicle description', 'description'],
  },
  mileage: { ...FUEL_COLUMNS.mileage, qualifiers: [...FUEL_COLUMNS.mileage.qualifiers, 'previous'] },
  hourMeter: FUEL_COLUMNS.hourMeter,
  fuelType: wording('fuel type, fuel', 'engine type, energy, engine', 'type, vehicle, consumption, energy'),
  fuelTankCapacity: wording(
    'tank capacity, fuel capacity, battery capacity, tank quantity, tank, capacity litres',
    'capacity, battery',
    'fuel, tank, vehicle',
  ),
  brand: wording('brand', '', 'vehicle, name, model'),
  model: wording('model', '', 'vehicle, name, type'),
  year: wording('model year, year, built date', 'built', 'vehicle, built'),
  meter: wording('meter type, reading type', '', 'vehicle'),
  operatorIds: { headers: ['driver name', 'driver'] },
} satisfies Record<string, Partial<Wording>>;

const FILLS = vocabulary([
  [
    true,
    'full, f, full tank, fill up, filled, complete, lleno, llenado, tanque lleno, completo, completa, total, pieno, cheio, tanque cheio, plein, complet, voll, vollgetankt, volltankung, 加满, 已加满, 满',
  ],
  [
    false,
    'partial, p, part, partial fill, not full, half, top up, parcial, medio, incompleto, parziale, rabbocco, partiel, appoint, teil, teilweise, teilbetankung, 未加满, 未满, 部分',
  ],
]);

export const FULL_OR_PARTIAL: Vocabulary = new Map([...YES_OR_NO, ...FILLS]);

/** For a column that asks whether a fill was partial. */
export const PARTIAL_OR_FULL: Vocabulary = new Map([
  ...YES_OR_NO,
  ...[...FILLS].map(([word, isFull]) => [word, !isFull] as const),
]);

export const MISSED_OR_NOT: Vocabulary = new Map([
  ...YES_OR_NO,
  ...vocabulary([[true, 'missed, reset, skipped, omitido, saltato, esquecido, oublié, verpasst, 漏记']]),
]);

const LEVELS = vocabulary([
  [100, 'f, full, lleno, pieno, cheio, plein, voll, 满'],
  [50, 'half, medio, mitad, metà, meio, moitié, halb, 半'],
  [0, 'e, empty, vacío, vuoto, vazio, vide, leer, 空'],
]);

/** A gauge as a needle shows it, in percent: `3/4`, `½`, `F`. */
export function guessLevel(key: string, text: string): number | undefined {
  const [, part, whole] = /^(\d\d?)\s*[/⁄]\s*(\d\d?)$/.exec(text.normalize('NFKC')) ?? [];
  return Number(whole) > 0 ? (Number(part) / Number(whole)) * 100 : LEVELS.get(key);
}

/** What a meter counts, from the unit or the instrument that a cell names. */
export function guessMeter(_key: string, text: string): 'distance' | 'hours' | 'none' | undefined {
  if (/^(none|no meter|ninguno|nessuno|nenhum|aucun|keiner?|无)$/.test(plainText(text))) return 'none';
  const terms = termsOf(text.slice(0, 40));
  const isOnly = (pattern: RegExp): boolean => terms.length > 0 && terms.every((term) => pattern.test(term));
  if (terms.includes('hours') && isOnly(/^(hours|meter|engine)$/)) return 'hours';
  return isOnly(/^(km|mi|odometer|mileage|distance)$/) ? 'distance' : undefined;
}

/** The year of a date of first registration, or the later one of `2019/2020`. */
export function guessYear(_key: string, text: string): number | undefined {
  return Number(text.match(/(?<!\d)(19|20)\d\d(?!\d)/g)?.at(-1)) || undefined;
}

export function guessPaymentType(key: string): 'card' | 'cash' | undefined {
  if (/card|credit|debit|tarjeta|cart[ae]|karte|bancomat|visa|amex|^(cb|ec|pos)$|卡/.test(key)) return 'card';
  return /cash|efectivo|contado|contant|dinheiro|espece|^bar(geld)?$|现金/.test(key) ? 'cash' : undefined;
}

/** Whether a cell in a column of plates says that there is none. */
export function isNoPlate(text: string): boolean {
  return /^([-–—.?0x]*|n\/?[ad]|s\/?[pnm]|none|null|no( plate| aplica| tiene)?|s(in|em) (placas?|matricula)|senza targa|无|无牌)$/.test(
    plainText(text),
  );
}
