import LocalShippingOutlined from '@mui/icons-material/LocalShippingOutlined';
import PeopleOutlined from '@mui/icons-material/PeopleOutlined';
import { extend, lazyPart, PANEL_ORDER } from '@/crud/extensions/extension';
import { fleets } from '@/resources/fleets';
import { vehicles } from '@/resources/vehicles';
import { askAboutRepeatedNumber } from './repeated-fleet';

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
