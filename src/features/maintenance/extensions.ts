import RemoveCircleOutline from '@mui/icons-material/RemoveCircleOutline';
import { serverNow } from '@/client/server-clock';
import type { Tone } from '@/components/status-chip';
import { extend, lazyPart, PANEL_ORDER, type Additions } from '@/crud/extensions/extension';
import { DAY } from '@/domain/calendar';
import { isFarReading } from '@/domain/maintenance/far-reading';
import type { OilStatus } from '@/domain/maintenance/next-oil-change';
import { may } from '@/providers/access-control-provider';
import { oilChanges } from '@/resources/oil-changes';
import { tires } from '@/resources/tires';
import { vehicles, type Vehicle } from '@/resources/vehicles';

const OIL_TONES: Record<OilStatus, Tone> = { overdue: 'error', due: 'warning', ok: 'success' };

/** Asks about an odometer field, read on the day in a date field, that is far from its vehicle's mileage. */
function farReading<Name extends string>(
  readingField: Name,
  dateField: Name,
): Additions<never, Name | 'vehicleId'>['questions'][number] {
  return {
    fields: [readingField, 'vehicleId'],
    async ask({ row, dataProvider, format, t }) {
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
    },
  };
}

const BrandSummary = lazyPart(async () => (await import('./brand-summary')).BrandSummary);
const CostCell = lazyPart(async () => (await import('./cost-cell')).CostCell);
const MeterInput = lazyPart(async () => (await import('./meter-input')).MeterInput);
const OilCell = lazyPart(async () => (await import('./oil-cell')).OilCell);
const NextOilPanel = lazyPart(async () => (await import('./next-oil-panel')).NextOilPanel);
const PendingSummary = lazyPart(async () => (await import('./home-panel')).PendingSummary);

const REMOVAL = ['removedOn', 'removedMileage', 'treadDepth'] as const;

export const extensions = [
  extend(tires, {
    views: [
      {
        name: 'worn',
        label: 'lists.supplied.worn',
        filters: { status: 'fitted' },
        sort: 'treadDepth',
        columns: ['brand', 'vehicleId', 'position', 'fittedOn', 'distance', 'treadDepth'],
      },
    ],
    cells: { costPerDistance: CostCell },
    inputs: { fittedMileage: MeterInput, removedMileage: MeterInput },
    shownElsewhere: ['meter'],
    tones: { status: { fitted: 'success' } },
    sections: [
      { label: 'maintenance.fitting', fields: ['fittedOn', 'fittedMileage'] },
      { label: 'maintenance.removal', fields: ['removedOn', 'removedMileage'] },
    ],
    questions: [farReading('fittedMileage', 'fittedOn'), farReading('removedMileage', 'removedOn')],
    summaries: [BrandSummary],
    rowActions: [
      {
        label: 'maintenance.recordRemoval',
        Icon: RemoveCircleOutline,
        when: ({ status }) => status === 'fitted',
        fields: REMOVAL,
      },
    ],
  }),
  extend(oilChanges, {
    inputs: { mileage: MeterInput, intervalDistance: MeterInput },
    shownElsewhere: ['meter'],
    tones: { status: OIL_TONES },
    sections: [
      {
        label: 'maintenance.oil.interval',
        fields: ['intervalDistance', 'intervalMonths', 'nextOn', 'nextMileage', 'status'],
      },
    ],
    questions: [farReading('mileage', 'changedOn')],
    summaries: [PendingSummary],
  }),
  extend(vehicles, {
    columns: [
      {
        name: 'oil',
        label: 'resources.oil-changes.many',
        when: (viewer) => may(viewer, oilChanges, 'list'),
        Cell: OilCell,
      },
    ],
    panels: [{ order: PANEL_ORDER.fields - 5, Panel: NextOilPanel }],
  }),
];
