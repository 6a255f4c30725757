import BlockOutlined from '@mui/icons-material/BlockOutlined';
import Check from '@mui/icons-material/Check';
import Undo from '@mui/icons-material/Undo';
import WaterDropOutlined from '@mui/icons-material/WaterDropOutlined';
import { extend, lazyPart, PANEL_ORDER, SUMMARY } from '@/crud/extensions/extension';
import { FLAG_CODES } from '@/domain/fuel/log';
import { ROLES, type Viewer } from '@/domain/roles';
import { may } from '@/providers/access-control-provider';
import { budgets } from '@/resources/budgets';
import { charges } from '@/resources/charges';
import { fuelLogs } from '@/resources/fuel-logs';
import { users } from '@/resources/users';
import { vehicles } from '@/resources/vehicles';
import { marksOn } from './photo-marks';
import { REVIEW_ROUTE } from './routes';

const Totals = lazyPart(async () => (await import('./totals')).Totals);
const EconomyCell = lazyPart(async () => (await import('./economy-cell')).EconomyCell);
const KindCell = lazyPart(async () => (await import('./log-parts')).KindCell);
const PanelNote = lazyPart(async () => (await import('./log-parts')).PanelNote);
const ReasonCell = lazyPart(async () => (await import('./flag-list')).ReasonCell);
const LossNotice = lazyPart(async () => (await import('./flags-panel')).LossNotice);
const FlagsPanel = lazyPart(async () => (await import('./flags-panel')).FlagsPanel);
const ComparisonPanel = lazyPart(async () => (await import('./comparison-panel')).ComparisonPanel);
const NeighboursPanel = lazyPart(async () => (await import('./neighbours-panel')).NeighboursPanel);
const EconomyPanel = lazyPart(async () => (await import('./economy-panel')).EconomyPanel);
const AcceptDialog = lazyPart(async () => (await import('./verdict-dialog')).AcceptDialog);
const VoidDialog = lazyPart(async () => (await import('./verdict-dialog')).VoidDialog);
const LossDialog = lazyPart(async () => (await import('./verdict-dialog')).LossDialog);
const ReopenDialog = lazyPart(async () => (await import('./verdict-dialog')).ReopenDialog);
const AmountCell = lazyPart(async () => (await import('./log-parts')).AmountCell);
const StatusCell = lazyPart(async () => (await import('./log-parts')).StatusCell);
const CostsPanel = lazyPart(async () => (await import('./vehicle-costs')).CostsPanel);
const MonthlyCostPanel = lazyPart(async () => (await import('./vehicle-costs')).MonthlyCostPanel);
const ConductPanel = lazyPart(async () => (await import('./conduct-panel')).ConductPanel);

const FUEL_TAB = {
  name: 'fuel',
  label: 'summaries.tabs.fuel',
  order: 10,
  holds: [fuelLogs.name, charges.name, budgets.name],
};

const readsLogs = (viewer: Viewer): boolean => may(viewer, fuelLogs, 'list');

export const extensions = [
  extend(fuelLogs, {
    cells: {
      kind: KindCell,
      fuelAmount: AmountCell,
      status: StatusCell,
      economy: EconomyCell,
      overrideReason: ReasonCell,
    },
    cellEditor: lazyPart(async () => (await import('./log-cell-editor')).LogCellEditor),
    changeOptions: [lazyPart(async () => (await import('./following-figure')).FollowingFigure)],
    neverBlank: ['fuelAmount'],
    tones: {
      status: { ok: 'success', flagged: 'warning', accepted: 'info', loss: 'error', void: 'default' },
      flags: Object.fromEntries(FLAG_CODES.map((code) => [code, 'warning'])),
    },
    sections: [
      {
        label: 'review.sections.readings',
        fields: [
          'mileage',
          'distance',
          'hours',
          'fuelGaugeInitial',
          'fuelGaugeFinal',
          'fuelConsumed',
          'oldMeterEnd',
          'newMeterStart',
        ],
      },
      {
        label: 'review.sections.receipt',
        fields: [
          'fuelType',
          'fuelAmount',
          'fuelCost',
          'subtotal',
          'tax',
          'totalExpense',
          'paymentType',
          'fullTank',
          'missedFill',
          'station',
          'receiptNumber',
          'billing',
        ],
      },
    ],
    shownElsewhere: [
      'localDate',
      'flags',
      'fuelAtStake',
      'fuelUsed',
      'expectedFuel',
      'economy',
      'reviewed',
      'importId',
      'stationId',
      'chargeId',
      'unit',
      'meter',
      'twoFuels',
      'volumePerHour',
      'moneyAtStake',
      'fuelLost',
      'lossCost',
    ],
    hides: [
      ({ fuelType }) => (fuelType === 'adblue' ? ['fullTank', 'missedFill'] : []),
      ({ fuelType, fullTank }) => (fuelType === 'electric' && !fullTank ? ['fullTank'] : []),
    ],
    photoMarks: [marksOn],
    occasional: [
      { fields: ['meter', 'hours', 'volumePerHour'], when: ({ meter }) => meter !== 'distance' },
      { fields: ['unit'], when: ({ unit }) => unit === 'kWh' || unit === 'kg' },
      { fields: ['twoFuels'], when: ({ twoFuels }) => twoFuels },
      { fields: ['fuelLost', 'lossCost'], when: ({ status }) => status === 'loss' },
      { fields: ['billing', 'chargeId'], when: ({ billing }) => billing !== null },
    ],
    views: [
      {
        name: 'flagged',
        label: 'lists.supplied.flagged',
        filters: { status: 'flagged' },
        sort: '-moneyAtStake',
        columns: ['occurredAt', 'vehicleId', 'responsibleId', 'flags', 'totalExpense', 'moneyAtStake'],
      },
      {
        name: 'largest',
        label: 'lists.supplied.largest',
        filters: { kind: 'fill', startDate: 'today-29d', endDate: 'today' },
        sort: '-totalExpense',
      },
      {
        name: 'cash',
        label: 'lists.supplied.cash',
        filters: { paymentType: 'cash', startDate: 'monthStart', endDate: 'monthEnd' },
      },
      {
        name: 'no-receipt',
        label: 'lists.supplied.noReceipt',
        filters: { kind: 'fill', billImage_null: true },
      },
    ],
    summaries: [Totals],
    tabs: [{ label: 'review.title', to: REVIEW_ROUTE, when: (viewer) => may(viewer, fuelLogs, 'review') }],
    panels: [
      { order: PANEL_ORDER.fields - 15, Panel: LossNotice },
      { order: PANEL_ORDER.fields - 10, Panel: FlagsPanel },
      { order: PANEL_ORDER.fields - 5, Panel: PanelNote },
      { order: PANEL_ORDER.fields + 10, half: true, Panel: ComparisonPanel },
      { order: PANEL_ORDER.photos + 10, half: true, Panel: NeighboursPanel },
    ],
    rowActions: [
      {
        label: 'review.actions.accept',
        Icon: Check,
        when: (log, viewer) => log.status === 'flagged' && may(viewer, fuelLogs, 'review', log),
        Dialog: AcceptDialog,
      },
      {
        label: 'review.actions.undoAccepted',
        Icon: Undo,
        when: (log, viewer) => log.status === 'accepted' && may(viewer, fuelLogs, 'review', log),
        Dialog: ReopenDialog,
      },
      {
        label: 'review.actions.confirmLoss',
        Icon: WaterDropOutlined,
        when: (log, viewer) => !['void', 'loss'].includes(log.status) && may(viewer, fuelLogs, 'review', log),
        Dialog: LossDialog,
      },
      {
        label: 'review.actions.undoLoss',
        Icon: Undo,
        when: (log, viewer) => log.status === 'loss' && may(viewer, fuelLogs, 'review', log),
        Dialog: ReopenDialog,
      },
      {
        label: 'review.actions.void',
        Icon: BlockOutlined,
        when: (log, viewer) => log.status !== 'void' && may(viewer, fuelLogs, 'review', log),
        Dialog: VoidDialog,
      },
      {
        label: 'review.actions.undoVoid',
        Icon: Undo,
        when: (log, viewer) => log.status === 'void' && may(viewer, fuelLogs, 'review', log),
        Dialog: ReopenDialog,
      },
    ],
  }),
  extend(vehicles, {
    detailTabs: [FUEL_TAB],
    panels: [
      { order: PANEL_ORDER.fields - 15, tab: SUMMARY, when: readsLogs, Panel: CostsPanel },
      { order: PANEL_ORDER.fields, half: true, tab: FUEL_TAB.name, when: readsLogs, Panel: MonthlyCostPanel },
      { order: PANEL_ORDER.fields, half: true, tab: FUEL_TAB.name, when: readsLogs, Panel: EconomyPanel },
    ],
  }),
  extend(users, {
    detailTabs: [{ ...FUEL_TAB, when: ({ role }) => role === ROLES.operator }],
    panels: [{ order: PANEL_ORDER.fields - 15, tab: SUMMARY, when: readsLogs, Panel: ConductPanel }],
  }),
];
