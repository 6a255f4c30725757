import type { Layout } from './layout';
import { vocabulary } from './words';

/** Fuelio numbers its fuels in hundreds, one for each family. */
const FUELIO_FUELS = new Map<string, string>([
  ...Object.entries({ 1: 'regular', 2: 'diesel', 3: 'e85', 4: 'lpg', 5: 'cng', 6: 'electric' }).flatMap(
    ([hundreds, fuel]) =>
      Array.from({ length: 100 }, (_, at): [string, string] => [String(Number(hundreds) * 100 + at), fuel]),
  ),
  ['0', 'any'],
  ['1', 'any'],
]);

/** The products whose files are recognised, tried in this order. */
export const FUEL_LAYOUTS: readonly Layout[] = [
  {
    id: 'fuelly',
    name: 'Fuelly',
    signature: ['fuelup_date', 'price'],
    columns: {
      vehicleId: ['car_name'],
      occurredAt: ['fuelup_date'],
      mileage: ['odometer'],
      fuelAmount: ['gallons', 'litres', 'liters'],
      fuelCost: ['price'],
      totalExpense: [],
      partialFill: ['partial_fuelup'],
      missedFill: ['missed_fuelup'],
      station: ['brand'],
    },
    isUngrouped: true,
  },
  {
    id: 'fuelio',
    name: 'Fuelio',
    signature: ['Data|Date', 'Odo', 'Fuel', 'Full', 'Price (optional)|VolumePrice|Missed'],
    columns: {
      fuelAmount: ['Fuel'],
      fuelCost: ['VolumePrice'],
      totalExpense: ['Price'],
      station: ['City'],
      fuelType: ['FuelType'],
    },
    words: { fuelType: FUELIO_FUELS },
    constants: { plateNumber: 'Plate', vehicleId: 'Name' },
    isUngrouped: true,
  },
  {
    id: 'drivvo',
    name: 'Drivvo',
    section:
      /^(refuel|abastec|reabastec|repost|recarga|carga|riforn|tank|betank|ravitail|plein|carburant|alimenta|заправ|加油|給油|yakıt)/,
    columns: {
      mileage: 0,
      occurredAt: 1,
      fuelType: 2,
      fuelCost: 3,
      totalExpense: 4,
      fuelAmount: 5,
      fullTank: 6,
      fuelType2: 7,
      fuelCost2: 8,
      totalExpense2: 9,
      fuelAmount2: 10,
      fullTank2: 11,
      fuelType3: 12,
      fuelCost3: 13,
      totalExpense3: 14,
      fuelAmount3: 15,
      fullTank3: 16,
      station: ['Gas station', 'Gasolinera', 'Estación de servicio', 'Posto de combustível', 'Distributore'],
      notes: ['Notes', 'Notas', 'Observación', 'Observação', 'Note'],
    },
    closed: true,
    isUngrouped: true,
  },
  {
    id: 'lubelogger',
    name: 'LubeLogger',
    signature: ['Date', 'Odometer', 'FuelConsumed', 'Cost'],
    columns: {
      fuelAmount: ['FuelConsumed'],
      totalExpense: ['Cost'],
      fullTank: ['IsFillToFull'],
      missedFill: ['MissedFuelUp'],
    },
  },
  {
    id: 'spritmonitor',
    name: 'Spritmonitor',
    signature: [
      'Km-Stand|Odometer',
      'Teil-Km|Trip',
      'Spritmenge|Quantity',
      'Kosten|Total price',
      'Tankart|Type',
    ],
    columns: {
      mileage: ['Km-Stand', 'Odometer'],
      fuelAmount: ['Spritmenge', 'Quantity'],
      totalExpense: ['Kosten', 'Total price'],
      fullTank: ['Tankart', 'Type'],
      fuelType: [],
    },
    words: {
      fullTank: vocabulary([
        [true, '1, 3'],
        [false, '2'],
      ]),
    },
    usual: { distanceUnit: 'km', volumeUnit: 'l', dateOrder: 'dmy' },
    isUngrouped: true,
  },
  {
    id: 'fuelCard',
    name: null,
    signature: ['Transaction Date', 'Units', 'Unit Cost|Total Fuel Cost'],
    columns: {
      vehicleId: ['Custom Vehicle/Asset ID', 'Vehicle ID'],
      fuelAmount: ['Units'],
      volumeUnit: ['Unit of Measure'],
      fuelCost: ['Unit Cost'],
      totalExpense: ['Total Fuel Cost'],
      fuelType: ['Product Description', 'Product'],
      receiptNumber: [],
      responsibleId: [],
      notes: [],
      tax: [],
      subtotal: [],
    },
    usual: { distanceUnit: 'mi', volumeUnit: 'gal', dateOrder: 'mdy' },
    isUngrouped: true,
  },
];
