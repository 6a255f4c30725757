import { extend } from '@/crud/extensions/extension';
import { fuelLogs } from '@/resources/fuel-logs';

const since = (start: string): Record<string, string[]> => ({ startDate: [start], endDate: ['monthEnd'] });
const FILLS = { kind: ['fill'] };

export const extensions = [
  extend(fuelLogs, {
    views: [
      {
        name: 'months',
        label: 'analysis.views.months',
        filters: { ...since('monthStart-11m'), ...FILLS },
        groupBy: ['month', 'fuelType'],
        measure: 'cost',
      },
      {
        name: 'stations',
        label: 'analysis.views.stations',
        filters: { ...since('monthStart-11m'), ...FILLS },
        groupBy: ['stationId'],
        measure: 'overpaid',
      },
      {
        name: 'models',
        label: 'analysis.views.models',
        filters: since('monthStart-11m'),
        groupBy: ['vehicleId.model'],
        measure: 'costPerDistance',
      },
    ],
  }),
];
