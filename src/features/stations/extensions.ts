import CallMerge from '@mui/icons-material/CallMerge';
import { extend, lazyPart } from '@/crud/extensions/extension';
import { may } from '@/providers/access-control-provider';
import { fuelLogs } from '@/resources/fuel-logs';
import { stations } from '@/resources/stations';

const MergeDialog = lazyPart(async () => (await import('./merge-dialog')).MergeDialog);
const StationCell = lazyPart(async () => (await import('./station-cell')).StationCell);

export const extensions = [
  extend(fuelLogs, { cells: { station: StationCell } }),
  extend(stations, {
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
