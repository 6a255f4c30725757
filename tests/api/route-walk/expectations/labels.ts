import { ADMINS, LOGGERS, MEMBERS, type Expectations, type World } from '@tests/api/route-walk/world';

async function label({ api, base, vehicle }: World) {
  const [{ token }] = await api.post(`${base}/label`, { vehicleIds: [vehicle.id] });
  return { params: { token } };
}

export const expectations: Expectations = {
  'GET B/label': { allowed: ADMINS },
  'POST B/label': { allowed: ADMINS, attempt: () => ({ body: { amount: 1 } }) },
  'GET B/label/:token': { allowed: MEMBERS, attempt: label },
  'PUT B/label/:token': {
    allowed: ADMINS,
    attempt: async (world) => ({ ...(await label(world)), body: { vehicleId: world.otherVehicle.id } }),
  },
  'DELETE B/label/:token': { allowed: ADMINS, attempt: label },
  'GET /label/:token': { allowed: MEMBERS, attempt: label },
  'GET B/user/vehicle': { allowed: LOGGERS },
};
