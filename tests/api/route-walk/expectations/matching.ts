import {
  ADMINS,
  MANAGERS,
  READERS,
  resourceExpectations,
  type Expectation,
  type Expectations,
  type World,
} from '@tests/api/route-walk/world';

const rights = { read: READERS, create: ADMINS, update: ADMINS, delete: ADMINS, history: READERS };
let lastCard = 1000;

function addCharge({ api, base, vehicle }: World, fields = {}) {
  const charge = { vehicleId: vehicle.id, occurredAt: '2024-01-10T10:00:00Z', fuelAmount: 30, total: 45 };
  return api.post(`${base}/charge`, { ...charge, ...fields });
}

const onUnlogged = (body: object): Expectation => ({
  allowed: MANAGERS,
  attempt: async (world) => ({ params: { id: (await addCharge(world, { total: 900 })).id }, body }),
});

const onDifference: Expectation = {
  allowed: MANAGERS,
  async attempt(world) {
    const vehicle = await world.addVehicle({ fleetId: world.fleet.id });
    const log = await world.addFill(vehicle, 1000);
    const { id } = await addCharge(world, { vehicleId: vehicle.id, occurredAt: log.occurredAt });
    return { params: { id }, body: {} };
  },
};

export const expectations: Expectations = {
  'GET B/report/reconciliation': { allowed: READERS },
  'POST B/charge/log': { allowed: MANAGERS, attempt: () => ({ body: { endDate: '2020-01-01' } }) },
  'POST B/charge/:id/link': onUnlogged({ logId: null }),
  'POST B/charge/:id/log': {
    allowed: MANAGERS,
    async attempt(world) {
      const vehicle = await world.addVehicle({ fleetId: world.fleet.id });
      return { params: { id: (await addCharge(world, { vehicleId: vehicle.id })).id }, body: {} };
    },
  },
  'POST B/charge/:id/settle': onUnlogged({ reason: 'A hired van' }),
  'POST B/charge/:id/reopen': onUnlogged({}),
  'POST B/charge/:id/accept': onDifference,
  'POST B/charge/:id/take': onDifference,
  'POST B/charge/:id/vehicle': {
    allowed: ADMINS,
    attempt: async (world) => ({
      params: { id: (await addCharge(world, { vehicleId: null })).id },
      body: { vehicleId: world.vehicle.id },
    }),
  },
  ...resourceExpectations('card', rights, ({ vehicle }) => ({
    number: String(++lastCard),
    vehicleId: vehicle.id,
  })),
  ...resourceExpectations('charge', rights, ({ vehicle }) => ({
    vehicleId: vehicle.id,
    occurredAt: '2024-01-10T10:00:00Z',
    total: 50,
  })),
};
