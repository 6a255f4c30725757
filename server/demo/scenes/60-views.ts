import { views } from '@/resources/views';
import { createRow } from '@server/crud/service';
import type { Scene } from '@server/demo/stage';

/** The owner shares two views of the logs. */
export const play: Scene = async ({ owner }) => {
  const columns = (...names: string[]): { name: string }[] =>
    ['occurredAt', 'vehicleId', ...names].map((name) => ({ name }));
  const common = { resource: 'fuel-logs', shared: true };
  await createRow(owner, views, {
    ...common,
    name: 'Obras, este mes',
    filters: { 'custom.costCentre': 'Obras', kind: 'fill', startDate: 'monthStart', endDate: 'monthEnd' },
    columns: columns('responsibleId', 'stationId', 'fuelAmount', 'subtotal', 'tax', 'totalExpense'),
  });
  await createRow(owner, views, {
    ...common,
    name: 'Diésel más caro, 90 días',
    filters: { fuelType: 'diesel', startDate: 'today-89d', endDate: 'today' },
    sort: '-fuelCost',
    columns: columns('stationId', 'fuelCost', 'fuelAmount', 'totalExpense'),
  });
};
