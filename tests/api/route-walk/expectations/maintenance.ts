import {
  MANAGERS,
  MEMBERS,
  READERS,
  resourceExpectations,
  type Expectations,
  type World,
} from '@tests/api/route-walk/world';
import { unique } from '@tests/support/company';

const rights = { read: MANAGERS, create: MANAGERS, update: MANAGERS, delete: MANAGERS, history: MANAGERS };

async function aReminder({ api, base, vehicle }: World) {
  const { id } = await api.post(`${base}/reminder`, {
    vehicleId: vehicle.id,
    kind: 'insurance',
    dueOn: '2024-01-10',
  });
  return { params: { id } };
}

export const expectations: Expectations = {
  ...resourceExpectations('tire', rights, ({ vehicle }) => ({
    vehicleId: vehicle.id,
    brand: 'Michelin',
    position: unique('Axle '),
    fittedOn: '2024-01-10',
    fittedMileage: 500,
  })),
  ...resourceExpectations('oil-change', rights, ({ vehicle }) => ({
    vehicleId: vehicle.id,
    changedOn: '2024-01-10',
    mileage: 500,
    oilType: '15W-40',
  })),
  'GET B/vehicle/:id/summary': {
    allowed: READERS,
    attempt: ({ vehicle }) => ({ params: { id: vehicle.id } }),
  },
  'GET B/user/:id/summary': {
    allowed: MANAGERS,
    attempt: ({ operator }) => ({ params: { id: operator.id } }),
  },
  'GET B/due': { allowed: MEMBERS },
  'POST B/reminder/:id/done': {
    allowed: MANAGERS,
    attempt: async (world) => ({ ...(await aReminder(world)), body: { doneOn: '2024-01-09' } }),
  },
  'DELETE B/reminder/:id/done': { allowed: MANAGERS, attempt: aReminder },
  'GET B/tire/brands': { allowed: MANAGERS },
  'GET B/tire/positions': { allowed: MANAGERS },
  'GET B/oil-change/oil-types': { allowed: MANAGERS },
  'GET B/oil-change/schedule': { allowed: MANAGERS },
};
