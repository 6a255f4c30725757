import LocalShippingOutlined from '@mui/icons-material/LocalShippingOutlined';
import PeopleOutlined from '@mui/icons-material/PeopleOutlined';
import { canPick } from '@/crud/rights';
import { extend, lazyPart, PANEL_ORDER, SUMMARY, type Ask } from '@/crud/extensions/extension';
import type { InputProps } from '@/crud/inputs/input-props';
import type { Meter } from '@/domain/fuel/log';
import { matchKey } from '@/domain/match-key';
import { fleets } from '@/resources/fleets';
import { vehicles } from '@/resources/vehicles';
import type { BasicRow } from '@/schema/row';
import { unusedFields } from './unused-fields';

/** Two fleets may share a number, but it is seldom meant. */
const askAboutRepeatedNumber: Ask = async ({ row, dataProvider, t }) => {
  const number = String(row.fleetNumber);
  const { data } = await dataProvider.getList<BasicRow>({
    resource: fleets.name,
    pagination: { mode: 'off' },
    meta: { query: { justBasicInfo: true, q: number } },
  });
  const twin = data.find(({ id, label }) => id !== row.id && matchKey(label) === matchKey(number));
  return twin && t('vehicles.repeatedFleet', { number: twin.label });
};

/** Every figure of a vehicle rests on what its readings count. */
const askAboutMeter: Ask = async ({ row, t }) =>
  row.id ? t(`vehicles.meterChange.${row.meter as Meter}`) : undefined;

const ReadingInput = lazyPart<InputProps>(
  async () => (await import('@/crud/inputs/reading-input')).ReadingInput,
);
const StatePanel = lazyPart(async () => (await import('./state-panel')).StatePanel);

export const extensions = [
  extend(vehicles, {
    views: [
      {
        name: 'no-operator',
        label: 'lists.supplied.noOperator',
        filters: { operatorIds_null: true },
        when: (viewer) => canPick(vehicles.fields.operatorIds, viewer.role),
      },
      { name: 'incomplete', label: 'lists.supplied.incomplete', filters: { incomplete: true } },
    ],
    badges: [{ field: 'incomplete', tone: 'warning' }],
    cells: { fuelGaugePercent: lazyPart(async () => (await import('./state-panel')).LevelCell) },
    inputs: {
      fuelType: lazyPart(async () => (await import('./inputs')).FuelTypeInput),
      secondFuelType: lazyPart(async () => (await import('./inputs')).SecondFuelInput),
      secondTankCapacity: lazyPart(async () => (await import('./inputs')).SecondCapacityInput),
      meterUnit: lazyPart(async () => (await import('./inputs')).MeterUnitInput),
      mileage: ReadingInput,
      initialMileage: ReadingInput,
    },
    hides: [unusedFields],
    occasional: [
      { fields: ['meter'], when: ({ meter }) => meter !== 'distance' },
      { fields: ['meterUnit'], when: ({ meterUnit }) => meterUnit !== null },
      {
        fields: ['secondFuelType', 'secondTankCapacity'],
        when: ({ secondFuelType }) => secondFuelType !== null,
      },
    ],
    questions: [{ fields: ['meter'], ask: askAboutMeter }],
    sections: [
      {
        label: 'vehicles.readings',
        fields: [
          'fuelType',
          'fuelTankCapacity',
          'secondFuelType',
          'secondTankCapacity',
          'mileage',
          'fuelGaugePercent',
          'initialMileage',
          'initialFuelGaugePercent',
        ],
      },
      { label: 'vehicles.assignment', fields: ['fleetId', 'operatorIds'] },
    ],
    shownElsewhere: ['meter', 'meterUnit', 'mileage', 'fuelGaugePercent', 'fleetId', 'operatorIds'],
    panels: [{ order: PANEL_ORDER.fields - 5, half: true, tab: SUMMARY, Panel: StatePanel }],
    rowActions: [{ label: 'vehicles.assignOperators', Icon: PeopleOutlined, fields: ['operatorIds'] }],
  }),
  extend(fleets, {
    questions: [{ fields: ['fleetNumber'], ask: askAboutRepeatedNumber }],
    shownElsewhere: ['vehicleIds'],
    rowActions: [
      { label: 'vehicles.assignVehicles', Icon: LocalShippingOutlined, fields: ['vehicleIds'] },
      { label: 'vehicles.assignSupervisors', Icon: PeopleOutlined, fields: ['supervisorIds'] },
    ],
  }),
];
