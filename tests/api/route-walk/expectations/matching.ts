import { ADMINS, READERS, resourceExpectations, type Expectations } from '@tests/api/route-walk/world';

const rights = { read: READERS, create: ADMINS, update: ADMINS, delete: ADMINS, history: READERS };
let lastCard = 1000;

export const expectations: Expectations = {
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
