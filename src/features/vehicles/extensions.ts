import LocalShippingOutlined from '@mui/icons-material/LocalShippingOutlined';
import PeopleOutlined from '@mui/icons-material/PeopleOutlined';
import { extend, lazyPart, PANEL_ORDER, type Ask } from '@/crud/extensions/extension';
import { matchKey } from '@/domain/match-key';
import { fleets } from '@/resources/fleets';
import { vehicles } from '@/resources/vehicles';
import type { BasicRow } from '@/schema/row';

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

const StatePanel = lazyPart(async () => (await import('./state-panel')).StatePanel);

export const extensions = [
  extend(vehicles, {
    badges: [{ field: 'incomplete', tone: 'warning' }],
    inputs: { fuelType: lazyPart(async () => (await import('./fuel-type-input')).FuelTypeInput) },
    sections: [
      {
        label: 'vehicles.readings',
        fields: [
          'fuelType',
          'fuelTankCapacity',
          'mileage',
          'fuelGaugePercent',
          'initialMileage',
          'initialFuelGaugePercent',
        ],
      },
      { label: 'vehicles.assignment', fields: ['fleetId', 'operatorIds'] },
    ],
    shownElsewhere: ['mileage', 'fuelGaugePercent', 'fleetId', 'operatorIds'],
    panels: [{ order: PANEL_ORDER.fields - 10, Panel: StatePanel }],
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
