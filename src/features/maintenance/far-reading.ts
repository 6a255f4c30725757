import type { Additions } from '@/crud/extensions/extension';
import { DAY } from '@/domain/calendar';
import { isFarReading } from '@/domain/maintenance/far-reading';
import { serverNow } from '@/client/server-clock';
import { vehicles, type Vehicle } from '@/resources/vehicles';

/** Asks about an odometer field, read on the day in a date field, that is far from its vehicle's mileage. */
export function farReading<Name extends string>(
  readingField: Name,
  dateField: Name,
): Additions<never, Name | 'vehicleId'>['questions'][number] {
  return {
    fields: [readingField, 'vehicleId'],
    async ask({ row, dataProvider, format, t }) {
      const reading = row[readingField];
      if (typeof reading !== 'number') return undefined;
      const id = String(row.vehicleId);
      const { label, mileage } = (await dataProvider.getOne<Vehicle>({ resource: vehicles.name, id })).data;
      const daysAgo = Math.floor((serverNow() - Date.parse(String(row[dateField]))) / DAY);
      if (mileage === null || !isFarReading(reading, mileage, daysAgo)) return undefined;
      return t('vehicles.farReading', {
        vehicle: label,
        reading: format.quantity(reading, 'distance'),
        mileage: format.quantity(mileage, 'distance'),
      });
    },
  };
}
