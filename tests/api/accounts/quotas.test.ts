import { randomBytes } from 'node:crypto';
import sharp from 'sharp';
import { expect, onTestFinished, test } from 'vitest';
import { DAY, HOUR } from '@/domain/calendar';
import { weighPhotos } from '@server/modules/photos/weigh';
import {
  businessFields,
  createCompany,
  fillFields,
  vehicleFields,
  logIn,
  PASSWORD,
  signUp,
  unique,
} from '@tests/support/company';
import { startServer } from '@tests/support/server';

const { origin, anonymous, services, clock } = await startServer({ TRUST_PROXY: '1' });

function set(settings) {
  const before = { ...services.settings };
  Object.assign(services.settings, settings);
  onTestFinished(() => void Object.assign(services.settings, before));
}

const statuses = async (calls) => (await Promise.all(calls)).sort();

/** Over a megabyte once stored. */
const noise = sharp(randomBytes(2000 * 1500 * 3), { raw: { width: 2000, height: 1500, channels: 3 } });
const panelImage = new File([await noise.jpeg().toBuffer()], 'panel.jpg');

test('one address makes only so many accounts in a day, and a repeat is not one more', async () => {
  set({ MAX_SIGNUPS_A_DAY: 2 });
  const form = (username = unique('person')) => ({
    name: 'Ana Paz',
    username,
    email: `${username}@example.com`,
    password: PASSWORD,
  });
  const from = (host, headers = {}) => anonymous.with({ 'x-forwarded-for': `192.0.2.${host}`, ...headers });
  const attempt = (client, body = form()) => client.refusal('POST', '/auth/register', body);
  const first = [from(1, { 'idempotency-key': 'first' }), form()] as const;
  expect(await attempt(...first)).toEqual([200]);
  expect(await statuses([1, 2, 3].map(() => attempt(from(1))))).toEqual([
    [200],
    ...Array(2).fill([429, 'tooManySignups']),
  ]);
  expect([await attempt(...first), await attempt(from(2))]).toEqual([[200], [200]]);
  const { body } = await from(1, { 'accept-language': 'en' }).send('POST', '/auth/register', form());
  expect(body.message).toMatch(/Try again in 24 h\.$/);
  clock.advance(DAY);
  expect(await attempt(from(1))).toEqual([200]);
});

test('an account owns only so many businesses, however many it asks for at once', async () => {
  set({ MAX_BUSINESSES: 2 });
  const { api, base } = await createCompany(origin);
  const create = () => api.refusal('POST', '/business', businessFields());
  expect(await statuses([1, 2, 3].map(create))).toEqual([
    [200],
    ...Array(2).fill([403, 'tooManyBusinesses']),
  ]);
  await api.delete(base, { currentPassword: PASSWORD });
  expect(await create()).toEqual([200]);
});

test("an account's invitations are counted across its businesses, withdrawn or not", async () => {
  set({ MAX_INVITATIONS_A_DAY: 2 });
  const { api, base, owner } = await createCompany(origin);
  const other = await createCompany(origin, { owner });
  const offer = { login: (await signUp(origin)).email, role: 3 };
  for (const where of [base, other.base])
    await api.delete(`${where}/invitation/${(await api.post(`${where}/invitation`, offer)).id}`);
  expect(await api.refusal('POST', `${base}/invitation`, offer)).toEqual([429, 'tooManyInvitations']);
  expect(await api.get(`${base}/invitation`)).toEqual([]);
  clock.advance(DAY);
  expect(
    await (await logIn(origin, owner.username)).api.refusal('POST', `${base}/invitation`, offer),
  ).toEqual([200]);
});

test("past the day's photos, a vehicle's is refused, and a fuel log is saved with smaller ones", async () => {
  set({ MAX_PHOTO_MB_A_DAY: 1 });
  const { api, base, addVehicle, owner } = await createCompany(origin);
  const widthOf = async (row) =>
    (await sharp((await api.send('GET', row.panelImage)).bytes).metadata()).width;
  const vehicle = await addVehicle({ panelImage });
  const another = (client) => client.refusal('POST', `${base}/vehicle`, vehicleFields({ panelImage }));
  expect(await another(api)).toEqual([429, 'tooManyPhotos']);
  const log = await api.post(
    `${base}/vehicle/${vehicle.id}/fuel-log/2`,
    await fillFields(1000, 40, { panelImage }),
  );
  expect([await widthOf(vehicle), await widthOf(log)]).toEqual([2000, 1000]);
  clock.advance(DAY);
  expect(await another((await logIn(origin, owner.username)).api)).toEqual([200]);
});

test("the photos of an account's businesses have a total, past which a fuel log is still saved", async () => {
  set({ MAX_PHOTO_MB: 1 });
  const first = await createCompany(origin);
  const [second, stranger] = [
    await createCompany(origin, { owner: first.owner }),
    await createCompany(origin),
  ];
  const addWithPhoto = ({ api, base }) =>
    api.refusal('POST', `${base}/vehicle`, vehicleFields({ panelImage }));
  await first.addVehicle({ panelImage });
  await weighPhotos.run(services);
  expect([await addWithPhoto(second), await addWithPhoto(stranger)]).toEqual([
    [403, 'photoStorageFull'],
    [200],
  ]);
  expect((await second.addFill(await second.addVehicle(), 1000)).billImage).toMatch(/^\/api\/photo\//);

  services.settings.MAX_PHOTO_MB = 100;
  expect(await addWithPhoto(first)).toEqual([200]);
  services.settings.MAX_PHOTO_MB = 1;
  await first.api.delete(first.base, { currentPassword: PASSWORD });
  clock.advance(DAY + HOUR);
  await weighPhotos.run(services);
  const { api } = await logIn(origin, first.owner.username);
  expect(await addWithPhoto({ api, base: second.base })).toEqual([200]);
});
