import { recordPhoto, storePhoto } from '@server/platform/photos/photos';
import { sriInvoice } from '@tests/support/invoices';
import { pdf } from '@tests/support/photos';
import { fillFields, unique, userFields, vehicleFields } from '@tests/support/company';
import {
  ADMINS,
  LOGGERS,
  MANAGERS,
  MEMBERS,
  READERS,
  resourceExpectations,
  type Expectations,
  type World,
} from '@tests/api/route-walk/world';

const managedByAdmins = { create: ADMINS, update: ADMINS, delete: ADMINS, history: ADMINS };

const theLog = ({ log }: World) => ({ params: { id: log.id } });

const logging = {
  allowed: LOGGERS,
  attempt: async ({ vehicle }: World) => ({
    params: { vehicleId: vehicle.id },
    body: await fillFields(1000),
  }),
};

export const expectations: Expectations = {
  ...resourceExpectations('user', { ...managedByAdmins, read: MANAGERS }, () => userFields()),
  ...resourceExpectations('vehicle/fleet', { ...managedByAdmins, read: READERS }, ({ supervisor }) => ({
    fleetNumber: unique('F'),
    supervisorIds: [supervisor.id],
  })),
  ...resourceExpectations(
    'vehicle',
    { ...managedByAdmins, read: MEMBERS, update: MANAGERS },
    ({ fleet, operator }) => vehicleFields({ fleetId: fleet.id, operatorIds: [operator.id] }),
  ),
  'GET B/vehicle/brands': { allowed: MEMBERS },

  'GET B/vehicle/fuel-log': { allowed: MEMBERS },
  'POST B/vehicle/:vehicleId/fuel-log': logging,
  'POST B/vehicle/:vehicleId/fuel-log/2': logging,
  'GET B/vehicle/fuel-log/:id': { allowed: MEMBERS, attempt: theLog },
  'GET B/vehicle/fuel-log/:id/history': { allowed: READERS, attempt: theLog },
  'PUT B/vehicle/fuel-log/:id': {
    allowed: LOGGERS,
    attempt: (world) => ({ ...theLog(world), body: { notes: unique(), reason: 'A note' } }),
    spoils: true,
  },
  'POST B/vehicle/fuel-log/:id/review': {
    allowed: MANAGERS,
    attempt: (world) => ({ ...theLog(world), body: { status: 'reopened' } }),
  },
  // Nobody deletes a log.
  'DELETE B/vehicle/fuel-log/:id': { allowed: [], attempt: theLog },
  'POST B/vehicle/fuel-log/:id/restore': { allowed: [], attempt: theLog },

  'GET /photo/:id.pdf': {
    allowed: MEMBERS,
    async attempt({ server: { services }, business, log }) {
      const file = await storePhoto(services, pdf(), 'paper', 'file');
      const owner = { businessId: business.id, resource: 'fuel-logs', rowId: log.id };
      await recordPhoto(services.database.write, file, owner, services.now());
      return { params: { id: file.id.replace('.pdf', '') } };
    },
  },
  'GET /photo/:id.xml': {
    allowed: READERS,
    refused: { operator: 404 },
    async attempt({ api, base, vehicle }) {
      const sequence = Math.floor(Math.random() * 1e9);
      const file = new File([sriInvoice({ sequence, plate: vehicle.plateNumber })], 'invoice.xml');
      const { id } = await api.post(`${base}/import/charges`, { file });
      const [{ invoiceFile }] = await api.get(`${base}/charge?importId=${id}`);
      return { params: { id: invoiceFile.split('/').pop().replace('.xml', '') } };
    },
  },
  'GET /photo/:id': {
    allowed: MEMBERS,
    attempt: ({ log }) => ({ params: { id: log.billImage.split('/').pop() } }),
  },
};
