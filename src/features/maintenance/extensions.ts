import RemoveCircleOutline from '@mui/icons-material/RemoveCircleOutline';
import { extend, lazyPart, PANEL_ORDER } from '@/crud/extensions/extension';
import { may } from '@/providers/access-control-provider';
import { oilChanges } from '@/resources/oil-changes';
import { tires } from '@/resources/tires';
import { vehicles } from '@/resources/vehicles';
import { farReading } from './far-reading';
import { OIL_TONES } from './oil-tones';

const BrandSummary = lazyPart(async () => (await import('./brand-summary')).BrandSummary);
const CostCell = lazyPart(async () => (await import('./cost-cell')).CostCell);
const OilCell = lazyPart(async () => (await import('./oil-cell')).OilCell);
const NextOilPanel = lazyPart(async () => (await import('./next-oil-panel')).NextOilPanel);
const PendingSummary = lazyPart(async () => (await import('./pending-summary')).PendingSummary);

const REMOVAL = ['removedOn', 'removedMileage', 'treadDepth'] as const;

export const extensions = [
  extend(tires, {
    cells: { costPerDistance: CostCell },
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
