import { expect, test } from 'vitest';
import { createStaffedCompany, PASSWORD } from '@tests/support/company';
import { startServer } from '@tests/support/server';

const server = await startServer();
const SETTINGS = {
  resource: 'fuel-logs',
  filters: { totalExpense_gte: 10, status: ['ok', 'flagged'], startDate: 'today-29d' },
  sort: '-totalExpense',
  columns: [{ name: 'occurredAt' }, { name: 'totalExpense', width: 180 }],
};

async function setUp() {
  const company = await createStaffedCompany(server.origin);
  const path = `${company.base}/view`;
  const namesFor = async ({ api }) => (await api.get(path)).map(({ name }) => name);
  return { ...company, path, namesFor };
}

test('a view is its author’s alone until it is shared, even from administrators', async () => {
  const { path, namesFor, owner, supervisor, operator } = await setUp();
  const view = await supervisor.api.post(path, { ...SETTINGS, name: 'Dear' });
  expect(view).toMatchObject({ ...SETTINGS, shared: false, ownerId: supervisor.id, groupBy: [] });
  expect(await Promise.all([supervisor, owner, operator].map(namesFor))).toEqual([['Dear'], [], []]);
  expect(await owner.api.refusal('GET', `${path}/${view.id}`)).toEqual([404, 'notFound']);

  await supervisor.api.put(`${path}/${view.id}`, { shared: true });
  expect(await Promise.all([owner, operator].map(namesFor))).toEqual([['Dear'], ['Dear']]);
  expect(await operator.api.refusal('PUT', `${path}/${view.id}`, { name: 'Mine' })).toEqual([
    404,
    'notFound',
  ]);
  expect(await operator.api.refusal('DELETE', `${path}/${view.id}`)).toEqual([404, 'notFound']);
  expect(await owner.api.delete(`${path}/${view.id}`)).toEqual({ archived: false });
});

test('an operator keeps views but shares none, and nobody gets those of a list that they cannot open', async () => {
  const { path, namesFor, api, operator } = await setUp();
  await api.post(path, { resource: 'charges', name: 'Bills', shared: true });
  expect(await operator.api.post(path, { ...SETTINGS, name: 'Mine', shared: true })).toMatchObject({
    shared: false,
  });
  expect(await namesFor(operator)).toEqual(['Mine']);
  expect(await operator.api.refusal('POST', path, { resource: 'charges', name: 'Bills' })).toEqual([
    403,
    'forbidden',
    'resource',
  ]);
});

test('saving a view with fewer filters removes the others', async () => {
  const { path, api } = await setUp();
  const { id } = await api.post(path, { ...SETTINGS, name: 'Dear' });
  for (const filters of [{ totalExpense_gte: 10 }, {}])
    expect((await api.put(`${path}/${id}`, { filters })).filters).toEqual(filters);
});

test('refuses by name what no list could use, and a name that its author has for that list', async () => {
  const { path, api, admin } = await setUp();
  await api.post(path, { ...SETTINGS, name: 'Dear' });
  for (const [name, value] of [
    ['resource', 'nothing'],
    ['resource', 'businesses'],
    ['filters', { 'a b': 1 }],
    ['filters', { brand: { like: 'a' } }],
    ['filters', { id: Array(400).fill(crypto.randomUUID()) }],
    ['columns', [{ name: 'tax', width: -1 }]],
  ] as const) {
    const [status, , field] = await api.refusal('POST', path, { ...SETTINGS, name: 'Other', [name]: value });
    expect([status, field]).toEqual([400, name]);
  }
  expect(await api.refusal('POST', path, { ...SETTINGS, name: 'dear' })).toEqual([409, 'duplicate', 'name']);
  await api.post(path, { resource: 'vehicles', name: 'Dear' });
  await admin.api.post(path, { ...SETTINGS, name: 'Dear' });
});

test('deleting an account takes its own views, and leaves those that it shared', async () => {
  const { path, namesFor, owner, supervisor } = await setUp();
  await supervisor.api.post(path, { ...SETTINGS, name: 'Own' });
  await supervisor.api.post(path, { ...SETTINGS, name: 'Ours', shared: true });
  await supervisor.api.delete('/account', { currentPassword: PASSWORD });
  expect(await namesFor(owner)).toEqual(['Ours']);
  expect(
    await server.db.selectFrom('views').select('name').where('ownerId', '=', supervisor.id).execute(),
  ).toEqual([{ name: 'Ours' }]);
});
