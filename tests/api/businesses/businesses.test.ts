import { describe, expect, test } from 'vitest';
import { untyped } from '@server/platform/database/database';
import {
  businessFields,
  createCompany,
  createStaffedCompany,
  logIn,
  PASSWORD,
  signUp,
  userFields,
  vehicleFields,
} from '@tests/support/company';
import { photo } from '@tests/support/photos';
import { startServer } from '@tests/support/server';
import { storedPhotoIds } from '@tests/support/stored-files';

const { origin, db, services } = await startServer();

test('a new business has the defaults, the free plan and its creator as owner', async () => {
  const { api } = await signUp(origin);
  expect(await api.post('/business', businessFields({ plan: 'enterprise' }))).toMatchObject({
    ...{ distanceUnit: 'km', volumeUnit: 'gal', currency: 'USD', timeZone: 'America/Guayaquil', taxRate: 15 },
    ...{ image: null, plan: 'free', role: 1, owner: true, unitsLocked: false, hasFleets: false },
  });
  await api.post('/business', businessFields({ name: 'Álamo' }));
  expect(await api.get('/business?q=alamo')).toMatchObject([{ name: 'Álamo' }]);
  expect(await api.get('/business?pageSize=10000')).toHaveLength(2);
  const elsewhere = businessFields({ timeZone: 'Mars/Olympus' });
  expect(await api.refusal('POST', '/business', elsewhere)).toEqual([400, 'invalidTimeZone', 'timeZone']);
});

test('units and currency lock at the first vehicle', async () => {
  const { api, base, addVehicle } = await createCompany(origin);
  await api.put(base, { distanceUnit: 'mi', currency: 'EUR' });
  await addVehicle();
  expect(await api.refusal('PUT', base, { currency: 'USD' })).toEqual([400, 'unitsLocked', 'currency']);
  expect(await api.put(base, { ...(await api.get(base)), taxRate: 22 })).toMatchObject({
    distanceUnit: 'mi',
    taxRate: 22,
  });
});

test('a business has fleets once it has one of its own', async () => {
  const [one, other] = [await createCompany(origin), await createCompany(origin)];
  await one.addFleet();
  expect(await one.api.get(one.base)).toMatchObject({ hasFleets: true, unitsLocked: false });
  expect(await other.api.get(other.base)).toMatchObject({ hasFleets: false });
});

test.each(['business', 'account'])(
  'deleting the %s leaves no row, photo or managed account of it',
  async (what) => {
    const kept = await createCompany(origin);
    await kept.addFill(await kept.addVehicle(), 1000);
    const photosBefore = await storedPhotoIds(services.settings.DATA_DIR);

    const company = await createStaffedCompany(origin);
    const { api, base, business, operator } = company;
    await company.addFill(company.vehicle, 1000, 40, {}, operator);
    await api.put(base, { image: await photo() });
    await api.put(`${base}/user/${operator.id}`, { profilePicture: await photo() });
    expect((await api.get(`${base}/deletion`)).counts).toMatchObject({
      vehicles: 2,
      fleets: 1,
      users: 4,
      'fuel-logs': 1,
    });

    const path = what === 'business' ? `${base}/` : '/account';
    expect(await api.refusal('DELETE', path, { currentPassword: 'wrong' })).toEqual([
      400,
      'wrongPassword',
      'currentPassword',
    ]);
    await api.delete(path, { currentPassword: PASSWORD });

    for (const { name, columns } of await db.introspection.getTables()) {
      if (!columns.some((column) => column.name === 'businessId')) continue;
      expect(
        await untyped(db).selectFrom(name).selectAll().where('businessId', '=', business.id).execute(),
        name,
      ).toEqual([]);
    }
    expect(await storedPhotoIds(services.settings.DATA_DIR)).toEqual(photosBefore);
    expect(await operator.api.refusal('GET', '/account')).toEqual([401, 'unauthenticated']);
    await expect(logIn(origin, operator.username)).rejects.toThrow('wrongCredentials');
    expect((await api.send('GET', '/account')).status).toBe(what === 'business' ? 200 : 401);
  },
);

describe('plans', () => {
  test('twenty simultaneous creates on the free plan leave exactly three vehicles', async () => {
    const { api, base } = await createCompany(origin, { plan: 'free' });
    const answers = await Promise.all(
      Array.from({ length: 20 }, () => api.refusal('POST', `${base}/vehicle`, vehicleFields())),
    );
    expect(answers.sort()).toEqual([...Array(3).fill([200]), ...Array(17).fill([403, 'planLimit'])]);
    expect(await api.get(`${base}/vehicle`)).toHaveLength(3);
  });

  test('the owner counts as a user, and a refused member leaves no account', async () => {
    const { api, base } = await createCompany(origin, { plan: 'free' });
    const fields = userFields();
    expect(await api.refusal('POST', `${base}/user`, fields)).toEqual([403, 'planLimit']);
    await expect(logIn(origin, fields.username)).rejects.toThrow('wrongCredentials');
  });

  test('over a limit, nothing goes and logging carries on; archived rows do not count until restored', async () => {
    const { api, base, addVehicle, addFill } = await createCompany(origin, { plan: 'plus' });
    const [first, second] = [await addVehicle(), await addVehicle(), await addVehicle(), await addVehicle()];
    await api.put(`${base}/subscription`, { plan: 'free', period: 'monthly' });
    await addFill(first, 1000);
    await addFill(second, 1000);
    expect(await api.get(`${base}/pricing`)).toMatchObject({
      charging: false,
      subscription: { plan: 'free', state: 'active', nextBillingDate: null },
      usage: { users: 1, vehicles: 4, fleets: 0 },
      plans: [
        { id: 'free' },
        { prices: { monthly: 9, annual: 90 } },
        { prices: { annual: 190 } },
        { prices: { monthly: 49 } },
      ],
    });
    for (const { id } of [first, second]) await api.delete(`${base}/vehicle/${id}`);
    await addVehicle();
    expect(await api.refusal('POST', `${base}/vehicle/${first.id}/restore`)).toEqual([403, 'planLimit']);
  });
});
