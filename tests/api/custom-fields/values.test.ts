import { expect, test } from 'vitest';
import { customFields } from '@/resources/custom-fields';
import { resources } from '@/resources/registry';
import { takesCustomFields } from '@/schema/custom-fields';
import { createCompany, createStaffedCompany, fillFields, vehicleFields } from '@tests/support/company';
import { photo } from '@tests/support/photos';
import { startServer } from '@tests/support/server';
import { addEachKind, addField, CENTRES, VALUES } from './fields';

const server = await startServer();

test('a field can be added to each resource that declares custom values, and to no other', () => {
  const declared = resources.filter(takesCustomFields).map(({ name }) => name);
  expect(customFields.fields.resource.options.toSorted()).toEqual(declared.sort());
});

test('each resource keeps its values, a PUT changes only the keys that it sends, and history has each change', async () => {
  const company = await createStaffedCompany(server.origin);
  const { api, base, vehicle, fleet, operator } = company;
  const log = await company.addFill(vehicle, 1000);
  const paths = {
    vehicles: `vehicle/${vehicle.id}`,
    fleets: `vehicle/fleet/${fleet.id}`,
    users: `user/${operator.id}`,
    'fuel-logs': `vehicle/fuel-log/${log.id}`,
  };
  for (const [resource, tail] of Object.entries(paths)) {
    const path = `${base}/${tail}`;
    const put = (body) => api.put(path, { ...body, ...(resource === 'fuel-logs' && { reason: 'Late' }) });
    await addEachKind(company, resource);
    expect((await api.get(path)).custom).toEqual({});
    expect((await put({ custom: VALUES })).custom).toEqual(VALUES);
    const changed = await put({ custom: { job: null, load: 0 } });
    expect(changed.custom).toEqual({ ...VALUES, job: undefined, load: 0 });
    expect((await api.get(`${path}/history`))[0].changes).toEqual([
      { field: 'custom.job', from: VALUES.job, to: null },
      { field: 'custom.load', from: VALUES.load, to: 0 },
    ]);
    for (const custom of [{ job: null }, { load: 0 }, {}, null, changed.custom])
      expect((await put({ custom })).version, JSON.stringify(custom)).toBe(changed.version);
  }
});

test('a multipart form sends values as JSON, or each under its name', async () => {
  const company = await createCompany(server.origin);
  await addEachKind(company, 'vehicles');
  const { id, custom } = await company.addVehicle({ custom: VALUES, panelImage: await photo() });
  expect(custom).toEqual(VALUES);
  const flat = { 'custom.job': '007', 'custom.load': '2.5', 'custom.billable': 'true', 'custom.due': '' };
  const saved = await company.api.put(`${company.base}/vehicle/${id}`, {
    ...flat,
    panelImage: await photo(),
  });
  expect(saved.custom).toEqual({ cost_centre: 'A-', job: '007', load: 2.5, billable: true });
});

test('a wrong value is refused under its label, which stays text', async () => {
  const company = await createCompany(server.origin);
  const { api, base } = company;
  const { load } = await addEachKind(company, 'vehicles');
  const wrong = [
    ['job', 7, 'invalid'],
    ['job', 'x'.repeat(201), 'tooLong'],
    ['job', 'a\0b', 'invalidText'],
    ['load', '12', 'notANumber'],
    ['load', 1.0001, 'tooManyDecimals'],
    ['due', '2025-02-30', 'invalidDate'],
    ['billable', 'yes', 'invalid'],
    ['cost_centre', 'sales', 'invalid'],
    ['cost_centre', { a: 1 }, 'invalid'],
    ['constructor', 'x', 'unknownField'],
    ['toString', 'x', 'unknownField'],
  ] as const;
  for (const [key, value, code] of wrong) {
    const body = vehicleFields({ custom: { [key]: value } });
    expect(await api.refusal('POST', `${base}/vehicle`, body)).toEqual([400, code, `custom.${key}`]);
  }
  for (const custom of [7, ['a'], 'text'])
    expect(await api.refusal('POST', `${base}/vehicle`, vehicleFields({ custom }))).toEqual([
      400,
      'invalid',
      'custom',
    ]);
  const inForm = vehicleFields({ custom: '{"__proto__":{"job":"x"}}', panelImage: await photo() });
  expect(await api.refusal('POST', `${base}/vehicle`, inForm)).toEqual([
    400,
    'unknownField',
    'custom.__proto__',
  ]);
  expect(await api.get(`${base}/vehicle`)).toEqual([]);

  const label = '{{max, number}} $t(common.yes) $& <b>';
  await api.put(`${base}/custom-field/${load.id}`, { label });
  const { body } = await api
    .with({ 'accept-language': 'en' })
    .send('POST', `${base}/vehicle`, vehicleFields({ custom: { load: 1e12 } }));
  expect(body.message).toBe(`${label} cannot be above 1,000,000,000.`);
});

test('a key is checked, or made from the label, and a required field binds no request', async () => {
  const company = await createCompany(server.origin);
  const { api, base } = company;
  const field = { resource: 'vehicles', label: 'Constructor', kind: 'text', required: true };
  for (const key of ['__proto__', 'constructor', 'a.b', "a'b", '1st', 'job_ne'])
    expect(await api.refusal('POST', `${base}/custom-field`, { ...field, key })).toEqual([
      400,
      'invalidKey',
      'key',
    ]);
  const keyOf = async (label: string, resource = 'vehicles') =>
    (await api.post(`${base}/custom-field`, { ...field, resource, label })).key;
  expect(await keyOf('Constructor')).toBe('constructor2');
  expect(await keyOf('Nº de póliza')).toBe('nDePoliza');
  expect([await keyOf('项目'), await keyOf('部门'), await keyOf('部门', 'fuel-logs')]).toEqual([
    'field',
    'field2',
    'field2',
  ]);
  expect((await company.addVehicle()).custom).toEqual({});
});

test('a resource has 30 fields in use at most, by creating or by restoring', async () => {
  const company = await createCompany(server.origin);
  const { api, base } = company;
  const field = (at: number) => ({ resource: 'fleets', label: `Field ${at}`, kind: 'text' });
  const answers = await Promise.all(
    Array.from({ length: 32 }, (_, at) => api.send('POST', `${base}/custom-field`, field(at))),
  );
  expect(answers.flatMap(({ body }) => body.code ?? [])).toEqual([
    'tooManyCustomFields',
    'tooManyCustomFields',
  ]);
  await addField(company, 'vehicles');
  const path = `${base}/custom-field/${answers.find(({ data }) => data).data.id}`;
  expect(await api.delete(path)).toEqual({ archived: true });
  await api.post(`${base}/custom-field`, field(99));
  expect(await api.refusal('POST', `${path}/restore`)).toEqual([400, 'tooManyCustomFields', 'resource']);
});

test('archiving a field or an option keeps its values, and only a queued log can add more', async () => {
  const company = await createStaffedCompany(server.origin);
  const { api, base, vehicle, operator } = company;
  const { cost_centre: centre, job } = await addEachKind(company, 'fuel-logs');
  const custom = { cost_centre: 'Sales', job: 'Bridge' };
  const log = await company.addFill(vehicle, 1000, 40, { custom });
  await api.delete(`${base}/custom-field/${job.id}`);
  const options = CENTRES.slice(1);
  expect(await api.put(`${base}/custom-field/${centre.id}`, { options })).toMatchObject({
    options,
    archivedOptions: ['Sales'],
  });

  const logs = `${base}/vehicle/fuel-log`;
  const corrected = await api.put(`${logs}/${log.id}`, { custom: { ...custom, load: 1 }, reason: 'Weighed' });
  expect(corrected.custom).toEqual({ ...custom, load: 1 });
  expect(await api.get(`${logs}?custom.cost_centre=Sales&custom.job=Bridge`)).toHaveLength(1);
  const refusalOf = async (fields) =>
    operator.api.refusal(
      'POST',
      `${base}/vehicle/${vehicle.id}/fuel-log`,
      await fillFields(1400, 40, fields),
    );
  expect(await refusalOf({ custom: { job: 'Dam' } })).toEqual([400, 'fieldArchived', 'custom.job']);
  expect(await refusalOf({ custom: { cost_centre: 'Sales' } })).toEqual([
    400,
    'optionArchived',
    'custom.cost_centre',
  ]);
  expect((await company.addFill(vehicle, 1400, 40, { custom, queued: true }, operator)).custom).toEqual(
    custom,
  );

  await api.post(`${base}/custom-field/${job.id}/restore`);
  expect((await api.put(`${base}/custom-field/${centre.id}`, { options: CENTRES })).archivedOptions).toEqual(
    [],
  );
  expect((await company.addFill(vehicle, 1800, 40, { custom })).custom).toEqual(custom);
});

test('a key, a kind and a resource change only while no row has a value, even by way of the archive', async () => {
  const company = await createCompany(server.origin);
  const { api, base } = company;
  const field = await addField(company, 'vehicles', { key: 'first', kind: 'number' });
  const path = `${base}/custom-field/${field.id}`;
  await api.put(path, { key: 'job', kind: 'text' });
  const vehicle = await company.addVehicle({ custom: { job: 'Bridge' } });
  expect(await api.refusal('PUT', path, { key: 'other' })).toEqual([400, 'customInUse', 'key']);
  expect(await api.refusal('PUT', path, { resource: 'fleets' })).toEqual([400, 'customInUse', 'key']);
  expect(await api.refusal('PUT', path, { kind: 'number' })).toEqual([400, 'customInUse', 'kind']);

  await api.delete(path);
  const heir = { resource: 'vehicles', key: 'job', label: 'Job' };
  expect(await api.refusal('POST', `${base}/custom-field`, { ...heir, kind: 'date' })).toEqual([
    400,
    'customInUse',
    'kind',
  ]);
  const { id } = await api.post(`${base}/custom-field`, { ...heir, kind: 'text' });
  for (const move of [{ key: 'other' }, { resource: 'fleets' }])
    expect(await api.refusal('PUT', `${base}/custom-field/${id}`, move)).toEqual([400, 'customInUse', 'key']);
  expect(await api.get(`${base}/vehicle?custom.job=Bridge`)).toMatchObject([{ id: vehicle.id }]);
  expect(await api.refusal('POST', `${path}/restore`)).toEqual([409, 'duplicate', 'key']);
});

test('lists filter and sort by each kind, and through a reference', async () => {
  const company = await createCompany(server.origin);
  const { api, base } = company;
  await addEachKind(company, 'vehicles');
  await addField(company, 'fuel-logs');
  const rows = {
    a: { cost_centre: 'Sales', job: "O'Neil 10", load: 9.5, due: '2025-01-31', billable: true },
    b: { cost_centre: 'Works', job: "o'neil 9", load: 100.001, due: '2024-12-01', billable: false },
    c: { job: '100', load: -1 },
    d: {},
  };
  for (const [vehicleNumber, custom] of Object.entries(rows))
    await company.addFill(await company.addVehicle({ vehicleNumber, plateNumber: null, custom }), 1000);
  const expected = {
    'custom.cost_centre=Sales&custom.cost_centre=Works': 'ab',
    'custom.cost_centre_ne=Sales': 'bcd',
    'custom.cost_centre_null=true': 'cd',
    'custom.job=100': 'c',
    'custom.job_contains=O%27NEIL': 'ab',
    'custom.job_contains=%25': '',
    'custom.load=100.001': 'b',
    'custom.load_gte=9.5': 'ab',
    'custom.load_lte=10': 'ac',
    'custom.due_gte=2025-01-01': 'a',
    'custom.due_lte=today': 'ab',
    'custom.billable=true': 'a',
    'custom.billable=false': 'b',
    'sort=custom.load': 'cabd',
    'sort=-custom.load': 'bacd',
    'sort=custom.job': 'cbad',
    'sort=custom.due&custom.due_null=false': 'ba',
  };
  for (const [query, labels] of Object.entries(expected)) {
    const sort = query.includes('sort=') ? '' : '&sort=vehicleNumber';
    const found = await api.get(`${base}/vehicle?${query}${sort}`);
    expect(found.map(({ label }) => label).join(''), query).toBe(labels);
    const through = query.replaceAll('custom.', 'vehicleId.custom.') + sort.replace('=', '=vehicleId.');
    const logs = await api.get(`${base}/vehicle/fuel-log?${through}`);
    expect(logs.map((log) => log.labels[log.vehicleId]).join(''), through).toBe(labels);
  }
  const { body } = await api.send('GET', `${base}/vehicle/fuel-log?custom.cost_centre=Sales`);
  expect([body.total, body.data.length]).toEqual([1, 1]);
  expect(await api.refusal('GET', `${base}/vehicle?custom.none=1`)).toEqual([
    400,
    'unknownField',
    'custom.none',
  ]);
  expect(await api.refusal('GET', `${base}/vehicle?custom.load=x`)).toEqual([
    400,
    'notANumber',
    'custom.load',
  ]);
});

test("a member's values belong to one business, and a role sees none that it may not read", async () => {
  const company = await createStaffedCompany(server.origin);
  const { api, base, owner, supervisor, operator, vehicle } = company;
  const second = await createCompany(server.origin, { owner });
  for (const resource of ['users', 'fleets', 'vehicles']) await addField(company, resource);
  await addField(second, 'users');
  for (const { id } of [owner, operator])
    await api.put(`${base}/user/${id}`, { custom: { cost_centre: 'Works' } });
  expect((await api.get(`${second.base}/user/${owner.id}`)).custom).toEqual({});

  expect(await supervisor.api.get(`${base}/user/${operator.id}`)).not.toHaveProperty('custom');
  const probes = [
    'user?custom.cost_centre=Works',
    'user?sort=custom.cost_centre',
    'vehicle/fuel-log?responsibleId.custom.cost_centre=Works',
  ];
  for (const query of probes)
    expect((await supervisor.api.send('GET', `${base}/${query}`)).status, query).toBe(403);
  expect((await supervisor.api.send('GET', `${base}/export/users`)).bytes.toString()).not.toMatch(
    /Works|Cost centre/,
  );
  const toldOf = async ({ api }) => (await api.get(base)).customFields.map(({ resource }) => resource);
  expect([await toldOf(supervisor), await toldOf(operator)]).toEqual([['fleets', 'vehicles'], ['vehicles']]);
  const written = await supervisor.api.put(`${base}/vehicle/${vehicle.id}`, {
    custom: { cost_centre: 'Works' },
  });
  expect(written.custom).toEqual({});
});
