import ArrowForward from '@mui/icons-material/ArrowForward';
import Check from '@mui/icons-material/Check';
import RemoveCircleOutline from '@mui/icons-material/RemoveCircleOutline';
import Undo from '@mui/icons-material/Undo';
import type { Tone } from '@/components/status-chip';
import {
  extend,
  lazyPart,
  PANEL_ORDER,
  SUMMARY,
  type Additions,
  type RowDialogProps,
  type RowProps,
} from '@/crud/extensions/extension';
import { rowRoute } from '@/crud/routes';
import type { OilStatus } from '@/domain/maintenance/next-oil-change';
import { may } from '@/providers/access-control-provider';
import { oilChanges } from '@/resources/oil-changes';
import { reminders, type Reminder } from '@/resources/reminders';
import { tires } from '@/resources/tires';
import { users, type User } from '@/resources/users';
import { vehicles, type Vehicle } from '@/resources/vehicles';
import { askAboutReading } from './far-reading';
import { DUE_ROUTE } from './pages';

const OIL_TONES: Record<OilStatus, Tone> = { overdue: 'error', due: 'warning', ok: 'success' };

function farReading<Name extends string>(
  readingField: Name,
  dateField: Name,
): Additions<never, Name | 'vehicleId'>['questions'][number] {
  return { fields: [readingField, 'vehicleId'], ask: askAboutReading(readingField, dateField) };
}

const BrandSummary = lazyPart(async () => (await import('./brand-summary')).BrandSummary);
const CostCell = lazyPart(async () => (await import('./cost-cell')).CostCell);
const MeterInput = lazyPart(async () => (await import('./meter-input')).MeterInput);
const OilCell = lazyPart(async () => (await import('./oil-cell')).OilCell);
const NextOilPanel = lazyPart(async () => (await import('./next-oil-panel')).NextOilPanel);
const PendingSummary = lazyPart(async () => (await import('./pending-summary')).PendingSummary);
const DoneDialog = lazyPart<RowDialogProps<Reminder>>(
  async () => (await import('./due/done-dialog')).DoneDialog,
);
const UndoDialog = lazyPart(async () => (await import('./due/done-dialog')).UndoDialog);
const VehicleDue = lazyPart<RowProps<Vehicle>>(async () => (await import('./due/due-panel')).DuePanel);
const PersonDue = lazyPart<RowProps<User>>(async () => (await import('./due/due-panel')).DuePanel);

const DUE_PLACE = { order: PANEL_ORDER.fields - 10, half: true, tab: SUMMARY };

/** A reminder is a vehicle's or a person's, and only a vehicle has a meter. What is set stays, so it can be cleared. */
function unusedFields(row: Partial<Reminder>): (keyof typeof reminders.fields)[] {
  const ofVehicle = (['vehicleId', 'dueMileage', 'repeatDistance'] as const).filter(() => row.userId);
  const unused = [
    ...ofVehicle,
    ...(row.vehicleId ? ['userId' as const] : []),
    ...(row.doneOn ? [] : ['cost' as const]),
  ];
  return unused.filter((name) => (row[name] ?? null) === null);
}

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
    starts: [({ today }) => ({ changedOn: today })],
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
  extend(reminders, {
    inputs: { dueMileage: MeterInput, repeatDistance: MeterInput },
    shownElsewhere: ['meter', 'nextId'],
    hides: [unusedFields],
    tones: { status: { done: 'success' } },
    sections: [
      { label: 'reminders.sections.limits', fields: ['dueOn', 'dueMileage'] },
      { label: 'reminders.sections.repeat', fields: ['repeatMonths', 'repeatDistance'] },
      { label: 'reminders.sections.done', fields: ['doneOn', 'mileage', 'cost'] },
    ],
    tabs: [{ label: 'menu.pages.due', to: DUE_ROUTE, leads: true }],
    rowActions: [
      {
        label: 'reminders.done.action',
        Icon: Check,
        when: (row, viewer) => !row.doneOn && !row.archived && may(viewer, reminders, 'edit', row),
        Dialog: DoneDialog,
      },
      {
        label: 'reminders.undo.action',
        Icon: Undo,
        when: (row, viewer) => Boolean(row.doneOn) && !row.archived && may(viewer, reminders, 'edit', row),
        Dialog: UndoDialog,
      },
      {
        label: 'reminders.done.openNext',
        Icon: ArrowForward,
        when: ({ nextId }) => nextId !== null,
        to: ({ nextId }) => rowRoute(reminders, nextId ?? ''),
      },
    ],
  }),
  extend(users, { panels: [{ ...DUE_PLACE, Panel: PersonDue }] }),
  extend(vehicles, {
    detailTabs: [
      {
        name: 'maintenance',
        label: 'summaries.tabs.maintenance',
        order: 20,
        holds: [reminders.name, oilChanges.name, tires.name],
      },
    ],
    columns: [
      {
        name: 'oil',
        label: 'resources.oil-changes.many',
        when: (viewer) => may(viewer, oilChanges, 'list'),
        Cell: OilCell,
      },
    ],
    panels: [
      { ...DUE_PLACE, Panel: VehicleDue },
      {
        order: PANEL_ORDER.fields,
        tab: 'maintenance',
        when: (viewer) => may(viewer, oilChanges, 'list'),
        Panel: NextOilPanel,
      },
    ],
  }),
];
