import CallMerge from '@mui/icons-material/CallMerge';
import { extend, lazyPart, PANEL_ORDER } from '@/crud/extensions/extension';
import { may } from '@/providers/access-control-provider';
import { fuelLogs } from '@/resources/fuel-logs';
import { stations } from '@/resources/stations';

const MergeDialog = lazyPart(async () => (await import('./merge-dialog')).MergeDialog);
const PurchasesPanel = lazyPart(async () => (await import('./purchases-panel')).PurchasesPanel);
const StationCell = lazyPart(async () => (await import('./station-cell')).StationCell);

export const extensions = [
  extend(fuelLogs, { cells: { station: StationCell } }),
  extend(stations, {
    panels: [{ order: PANEL_ORDER.fields - 10, Panel: PurchasesPanel }],
    rowActions: [
      {
        label: 'statements.merge.action',
        Icon: CallMerge,
        when: (station, viewer) => may(viewer, stations, 'merge', station),
        Dialog: MergeDialog,
      },
    ],
  }),
];
