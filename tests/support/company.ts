import { randomBytes } from 'node:crypto';
import { Client } from './client';
import { photo } from './photos';

export const PASSWORD = 'correct horse 9';

export const unique = (prefix = '') => prefix + randomBytes(4).toString('hex');

export interface Person {
  id: string;
  username: string;
  email?: string;
  sessionId: string;
  token: string;
  api: Client;
}

export async function logIn(origin: string, username: string, password = PASSWORD): Promise<Person> {
  const { userId, sessionId, token } = await new Client(origin).post('/auth/login', { username, password });
  return {
    id: userId,
    username,
    sessionId,
    token,
    api: new Client(origin, { authorization: `Bearer ${token}` }),
  };
}

/** A new independent account, logged in. */
export async function signUp(origin: string, fields: Record<string, unknown> = {}): Promise<Person> {
  const username = unique('user');
  const account = {
    name: 'Ana Mora',
    username,
    email: `${username}@example.com`,
    password: PASSWORD,
    ...fields,
  };
  await new Client(origin).post('/auth/register', account);
  return { ...(await logIn(origin, account.username, account.password)), email: account.email };
}

export const businessFields = (fields = {}) => ({
  name: unique('Transportes '),
  legalName: 'Transportes del Sur S.A.',
  taxId: '0990000000001',
  phoneNumber: '+593 4 200 0000',
  address: 'Av. del Puerto 12',
  ...fields,
});

export const vehicleFields = (fields = {}) => ({
  plateNumber: unique('P-').toUpperCase(),
  vehicleNumber: unique('V'),
  fuelGaugePercent: 50,
  fuelTankCapacity: 60,
  year: 2020,
  brand: 'Toyota',
  model: 'Hilux',
  fuelType: 'diesel',
  ...fields,
});

export const userFields = (fields = {}) => ({
  name: 'Luis Vera',
  username: unique('member'),
  password: PASSWORD,
  role: 3,
  ...fields,
});

/** A full fill at 1.25 a unit, with its photos. */
export async function fillFields(mileage: number, fuelAmount = 40, fields = {}) {
  const receipt = {
    fuelAmount,
    fuelCost: 1.25,
    totalExpense: Math.round(fuelAmount * 125) / 100,
    tax: 0,
    paymentType: 'cash',
  };
  return {
    kind: 'fill',
    mileage,
    ...receipt,
    fullTank: true,
    panelImage: await photo(),
    billImage: await photo(),
    ...fields,
  };
}

export async function consumptionFields(mileage: number, from: number, to: number, fields = {}) {
  return {
    kind: 'consumption',
    mileage,
    fuelGaugeInitial: from,
    fuelGaugeFinal: to,
    panelImage: await photo(),
    ...fields,
  };
}

interface CompanyOptions {
  plan?: string;
  owner?: Person;
  business?: Record<string, unknown>;
}

/** A business in km and litres, on the enterprise plan unless told otherwise, made through the API. */
export async function createCompany(
  origin: string,
  { plan = 'enterprise', ...options }: CompanyOptions = {},
) {
  const owner = options.owner ?? (await signUp(origin));
  const { api } = owner;
  const business = await api.post('/business', businessFields({ volumeUnit: 'l', ...options.business }));
  const base = `/business/${business.id}`;
  if (plan !== 'free') await api.put(`${base}/subscription`, { plan, period: 'monthly' });
  return {
    owner,
    /** The owner's client. */
    api,
    business,
    base,
    addVehicle: (fields = {}) => api.post(`${base}/vehicle`, vehicleFields(fields)),
    addFleet: (fields = {}) => api.post(`${base}/vehicle/fleet`, { fleetNumber: unique('F'), ...fields }),
    /** A managed account, logged in. */
    async addMember(role: number, fields = {}) {
      const { username } = await api.post(`${base}/user`, userFields({ role, ...fields }));
      return logIn(origin, username);
    },
    async addFill(vehicle: { id: string }, mileage: number, fuelAmount = 40, fields = {}, by = owner) {
      return by.api.post(
        `${base}/vehicle/${vehicle.id}/fuel-log/2`,
        await fillFields(mileage, fuelAmount, fields),
      );
    },
  };
}

export type Company = Awaited<ReturnType<typeof createCompany>>;

/** A company with a second administrator, a fleet with its supervisor, vehicle and operator, and a vehicle outside it. */
export async function createStaffedCompany(origin: string, options?: CompanyOptions) {
  const company = await createCompany(origin, options);
  const admin = await company.addMember(1, { name: 'Berta Ruiz' });
  const supervisor = await company.addMember(2, { name: 'Sara Paz' });
  const operator = await company.addMember(3, { name: 'Omar León' });
  const fleet = await company.addFleet({ supervisorIds: [supervisor.id] });
  const vehicle = await company.addVehicle({ fleetId: fleet.id, operatorIds: [operator.id] });
  const otherVehicle = await company.addVehicle();
  return { ...company, admin, supervisor, operator, fleet, vehicle, otherVehicle };
}

export type StaffedCompany = Awaited<ReturnType<typeof createStaffedCompany>>;
