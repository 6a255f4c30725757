import { MANAGERS, type Expectations } from '@tests/api/route-walk/world';

export const expectations: Expectations = {
  'GET B/report/fuel': { allowed: MANAGERS },
  'GET B/report/fuel/pdf': { allowed: MANAGERS },
  'GET B/report/fuel/csv': { allowed: MANAGERS },
  'GET B/report/fuel-excel-report': { allowed: MANAGERS },
  'GET B/report/fuel-excel-report/:vehicleId': {
    allowed: MANAGERS,
    attempt: ({ vehicle }) => ({ params: { vehicleId: vehicle.id } }),
  },
};
