import { addDays } from '@/domain/calendar';
import { dataOf, formBody, medians, type Call } from './client';
import type { Product } from './installation';
import { milliseconds, print, ratioLine } from './report';

interface Listed {
  label: string;
  mileage: number | null;
}

/** Gives every vehicle an insurance, a service and an oil change, spread so that about a tenth of each are due. */
async function furnish(product: Product, vehicles: Listed[]): Promise<void> {
  const { today } = product.company;
  const spread = (index: number): number => (index * 37) % 100;
  const files = {
    reminders: [
      'vehicleId,kind,dueOn,dueMileage,repeatMonths,repeatDistance',
      ...vehicles.flatMap(({ label, mileage }, index) => [
        `${label},insurance,${addDays(today, 4 * spread(index) - 10)},,12,`,
        `${label},service,,${Math.round(mileage ?? 0) + 200 * spread(index)},,20000`,
      ]),
    ],
    'oil-changes': [
      'vehicleId,changedOn,mileage,oilType,intervalDistance,intervalMonths',
      ...vehicles.map(({ label, mileage }, index) => {
        const reading = Math.max(0, Math.round(mileage ?? 0) - 50 * spread(index));
        return `${label},${addDays(today, -30 - spread(index))},${reading},15W-40,5000,6`;
      }),
    ],
  };
  for (const [resource, lines] of Object.entries(files)) {
    const file = new File([lines.join('\n')], `${resource}.csv`);
    await product.ask(`/import/${resource}`, undefined, await formBody({ file, distanceUnit: 'km' }));
  }
}

export async function measureDue(product: Product): Promise<void> {
  const { supervisors, drivers, longHistoryId } = product.company;
  const allVehicles: Call = () => product.ask('/vehicle?pageSize=10000');
  const vehicles = dataOf<Listed[]>(await allVehicles());
  await furnish(product, vehicles);
  const due = dataOf<unknown[]>(await product.ask('/due')).length;
  const rounds = { rounds: 7, warmUp: 1 };
  const measure = `Due list (${due} lines), against listing its ${vehicles.length} vehicles`;
  print(ratioLine(measure, await medians([() => product.ask('/due'), allVehicles], rounds)));

  const cases: [string, Call][] = [
    ['Due list, as a supervisor', () => product.ask('/due', supervisors[0])],
    ['Due list, for a driver’s phone', () => product.ask('/due', drivers[0])],
    ['Summary of a vehicle with 5,000 logs', () => product.ask(`/vehicle/${longHistoryId}/summary`)],
    ['Summary of a driver', () => product.ask(`/user/${drivers[0]?.userId}/summary`)],
  ];
  for (const [name, call] of cases) {
    const [time = NaN] = await medians([call], rounds);
    print({ measure: name, result: milliseconds(time) });
  }
}
