import type { FuelType } from '@/domain/fuel/fuel-types';
import { vocabulary, YES_OR_NO, type Vocabulary } from './words';

/** Headers that can mean the price of a unit or of the whole fill. */
export const BARE_PRICES = 'price, precio, prezzo, preis, preço, prix, 价格, fuel cost, fuel price';

/**
 * What people call the columns of a fuel log, besides our own names for them. The surest come first.
 * `match-columns.ts` explains `+` and `¤`.
 */
export const FUEL_HEADERS: Readonly<Record<string, string>> = {
  plateNumber:
    'plate, plate number, license plate, licence plate, number plate, registration, placa, placas, matrícula, patente, targa, kennzeichen, 车牌, 车牌号, 车牌号码',
  vehicleId:
    'vehicle number, vehicle id, vehicle no, vehicle name, número de vehículo, numero veicolo, 车辆编号, car, truck, auto, carro, camión, mezzo, fahrzeug, unit number, number, número, 编号',
  occurredAt:
    'transaction date, date time, timestamp, fill date, fuel date, date, fecha hora, fecha de carga, fecha, data ora, data, datum, 加油时间, 加油日期, 日期时间, 日期, day, día, giorno',
  timeOfDay: 'transaction time, time, hora, ora, orario, uhrzeit, zeit, 时间',
  mileage:
    'current odometer, odometer, odometer reading, odo, kilometraje, millaje, cuentakilómetros, chilometraggio, km-stand, kilometerstand, tachostand, 里程表, 里程数, 总里程, 公里数, km, kms, kilómetros, kilometres, kilometers, chilometri, miles, millas, miglia, 公里',
  fuelAmount:
    'litres, liters, litre, liter, litros, litri, lts, gallons, galones, galloni, gal, 升, 升数, 加仑, volume, volumen, quantity, qty, fuel amount, cantidad de combustible, menge, 油量, 数量, l, us gallons, uk gallons, +fuel, +combustible, +carburante, +carga, +total, +燃油',
  fuelCost: `unit cost, price per unit, cost per unit, costo unitario, valor unitario, ppg, ppl, 油价, ${BARE_PRICES}, +cost, +costo, +coste, +valor, ¤`,
  totalExpense: `total fuel cost, total cost, total price, total paid, total amount, costo total, precio total, valor total, importe total, costo totale, importo totale, importe, monto, importo, spesa, gasto, kosten, betrag, 总价, 金额, 总金额, 费用, cost, costo, coste, valor, paid, ${BARE_PRICES}, amount, ¤`,
  tax: 'vat, iva, impuestos',
  fullTank: 'full, fill to full, filled up, lleno, depósito lleno, serbatoio pieno, voll, 加满, 是否加满',
  partialFill: 'partial, partial fill, partial fuelup, parcial, carga parcial, parziale, 未加满',
  missedFill: 'missed, missed fill, missed fuelup',
  fuelType: 'tipo de combustible, tipo di carburante, product, producto, prodotto, fuel, 油品',
  paymentType: 'payment, payment method, pago, método de pago, 支付方式',
  station:
    'gas station, merchant name, merchant, vendor, estación, estación de servicio, stazione, tankstelle',
  receiptNumber: 'receipt, invoice, invoice number, factura, recibo, scontrino, fattura, 发票号',
  notes: 'note, comments, comment, nota, observaciones, comentarios, bemerkung',
  responsibleId:
    'driver, driver name, conductor, chofer, operador, operator, autista, conducente, 司机, 驾驶员',
  volumeUnit: 'unit of measure, uom, unidad de medida, unità di misura, 计量单位, unit, unidad, unità, 单位',
  currency: 'currency, moneda, divisa, valuta, währung, 货币, 币种',
};

export const FULL_OR_PARTIAL: Vocabulary = new Map([
  ...YES_OR_NO,
  ...vocabulary([
    [true, 'full, lleno, completo, pieno, voll, 加满'],
    [false, 'partial, parcial, parziale, teil, 未加满'],
  ]),
]);

const FUEL_PATTERNS: readonly [RegExp, FuelType][] = [
  [/exhaust|adblue/, 'other'],
  [/diesel|gasoil|gasoleo|gasolio|acpm|柴油/, 'diesel'],
  [/lpg|glp|gpl|propan|autogas/, 'lpg'],
  [/e85/, 'e85'],
  [/ecopais/, 'ecopais'],
  [/premium|super|unleaded3|98/, 'premium'],
  [/unleaded|regular|gasolin|petrol|benzin|extra|magna|汽油/, 'regular'],
];

/** The fuel that a product's name stands for, by its key: `B2 Diesel Blend`, `Unleaded 1`. */
export function guessFuelType(key: string): FuelType | undefined {
  return FUEL_PATTERNS.find(([pattern]) => pattern.test(key))?.[1];
}

export function guessPaymentType(key: string): 'card' | undefined {
  return /card|credit|debit|tarjeta|carta|bancomat|visa|卡/.test(key) ? 'card' : undefined;
}
