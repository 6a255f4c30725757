import type { Layout } from './layout';
import { vocabulary } from './words';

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
      fuelType: [],
    },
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
      station: ['Gas station', 'Gasolinera', 'Estación de servicio', 'Posto de combustível', 'Distributore'],
      notes: ['Notes', 'Notas', 'Observación', 'Observação', 'Note'],
    },
    closed: true,
    unread: [10, 15],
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
    },
    usual: { distanceUnit: 'mi', volumeUnit: 'gal', dateOrder: 'mdy' },
    isUngrouped: true,
  },
];
