import { READERS, type Expectations } from '@tests/api/route-walk/world';

export const expectations: Expectations = {
  'GET B/report/fuel': { allowed: READERS },
  'GET B/report/fuel/pdf': { allowed: READERS },
  'GET B/report/fuel/csv': { allowed: READERS },
  'GET B/report/fuel-excel-report': { allowed: READERS },
  'GET B/report/fuel-excel-report/:vehicleId': {
    allowed: READERS,
    attempt: ({ vehicle }) => ({ params: { vehicleId: vehicle.id } }),
  },
};
