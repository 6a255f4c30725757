import { serverNow } from '@/client/server-clock';
import type { Ask } from '@/crud/extensions/extension';
import { DAY } from '@/domain/calendar';
import { isFarReading } from '@/domain/maintenance/far-reading';
import { vehicles, type Vehicle } from '@/resources/vehicles';

/** Asks about an odometer field, read on the day in a date field, that is far from its vehicle's mileage. */
export function askAboutReading(readingField: string, dateField: string): Ask {
  return async ({ row, dataProvider, format, t }) => {
    const reading = row[readingField];
    if (typeof reading !== 'number') return undefined;
    const id = String(row.vehicleId);
    const vehicle = (await dataProvider.getOne<Vehicle>({ resource: vehicles.name, id })).data;
    const { label, mileage, meter } = vehicle;
    const daysAgo = Math.floor((serverNow() - Date.parse(String(row[dateField]))) / DAY);
    if (mileage === null || !isFarReading(reading, mileage, daysAgo, meter)) return undefined;
    return t('vehicles.farReading', {
      vehicle: label,
      reading: format.of(vehicle).reading(reading),
      mileage: format.of(vehicle).reading(mileage),
    });
  };
}
