import { describe, expect, test } from 'vitest';
import { createCompany, createStaffedCompany, fillFields, vehicleFields } from '@tests/support/company';
import { startServer } from '@tests/support/server';

const { origin } = await startServer();

const labels = (rows: { label: string }[]) => rows.map(({ label }) => label);

describe('writes', () => {
  test('plates are unique among unarchived vehicles, whatever their case, spaces and dashes', async () => {
    const { api, base, addVehicle, addFill } = await createCompany(origin);
    const first = await addVehicle({ plateNumber: 'ABC-1234' });
    const twin = vehicleFields({ plateNumber: 'abc 12–34' });
    expect(await api.refusal('POST', `${base}/vehicle`, twin)).toEqual([409, 'duplicate', 'plateNumber']);
    await (await createCompany(origin)).addVehicle(twin);
    await addFill(first, 1000);
    expect(await api.delete(`${base}/vehicle/${first.id}`)).toEqual({ archived: true });
    expect(await api.refusal('POST', `${base}/vehicle/${first.id}/fuel-log`, await fillFields(1100))).toEqual(
      [404, 'notFound', 'vehicleId'],
    );
    await addVehicle(twin);
    expect(await api.refusal('POST', `${base}/vehicle/${first.id}/restore`)).toEqual([
      409,
      'duplicate',
      'plateNumber',
    ]);
    expect(labels(await api.get(`${base}/vehicle?archived=true`))).toEqual(['ABC-1234']);
  });

  test('of two edits from one version, the second is told so', async () => {
    const { api, base, addVehicle } = await createCompany(origin);
    const { id, version } = await addVehicle();
    const edits = ['Yaris', 'Corolla'].map((model) =>
      api.refusal('PUT', `${base}/vehicle/${id}`, { model, version }),
    );
    expect((await Promise.all(edits)).sort()).toEqual([[200], [409, 'stale', 'version']]);
  });

  test('the version follows entered fields and assignments, and not readings', async () => {
    const { api, base, addVehicle, addFleet, addFill } = await createCompany(origin);
    const [vehicle, north, south] = [await addVehicle({ mileage: 900 }), await addFleet(), await addFleet()];
    const path = `${base}/vehicle/${vehicle.id}`;
    const log = await addFill(vehicle, 1000);
    const read = await api.get(path);
    expect(read).toMatchObject({
      version: 1,
      mileage: 1000,
      fuelGaugePercent: 100,
      initialMileage: 900,
      initialFuelGaugePercent: 50,
    });
    expect(await api.put(path, { ...read, mileage: 5 })).toEqual(read);

    await api.put(path, { fleetId: north.id });
    await api.put(`${base}/vehicle/fleet/${south.id}`, { vehicleIds: [vehicle.id] });
    expect(await api.get(path)).toMatchObject({ version: 3, fleetId: south.id });
    expect(await api.get(`${base}/vehicle/fleet/${north.id}`)).toMatchObject({ version: 3, vehicleIds: [] });
    expect(await api.get(`${base}/vehicle/fleet/${south.id}`)).toMatchObject({
      version: 2,
      vehicleIds: [vehicle.id],
    });
    // A log with no fleet takes the vehicle's first, and keeps it.
    expect((await api.get(`${base}/vehicle/fuel-log/${log.id}`)).fleetId).toBe(north.id);

    expect(await api.delete(`${base}/vehicle/fleet/${north.id}`)).toEqual({ archived: true });
    expect(await api.delete(`${base}/vehicle/fleet/${south.id}`)).toEqual({ archived: false });
    const [released, moved] = await api.get(`${path}/history`);
    expect(released).toMatchObject({
      actorName: 'Ana Mora',
      changes: [{ field: 'fleetId', from: south.id, to: null }],
    });
    expect(moved.labels).toEqual({ [north.id]: north.label, [south.id]: south.label });
  });

  test("a body cannot refer to another business's rows, or to the wrong kind of member", async () => {
    const [ours, theirs] = [await createStaffedCompany(origin), await createStaffedCompany(origin)];
    const log = `vehicle/${ours.vehicle.id}/fuel-log`;
    for (const [path, valid, field, value] of [
      ['vehicle', vehicleFields(), 'fleetId', theirs.fleet.id],
      ['vehicle', vehicleFields(), 'operatorIds', [ours.operator.id, theirs.operator.id]],
      ['vehicle', vehicleFields(), 'operatorIds', [ours.supervisor.id]],
      ['vehicle/fleet', { fleetNumber: '9' }, 'vehicleIds', [theirs.vehicle.id]],
      ['vehicle/fleet', { fleetNumber: '9' }, 'supervisorIds', [theirs.supervisor.id]],
      [log, await fillFields(1000), 'responsibleId', theirs.operator.id],
    ]) {
      const refusal = await ours.api.refusal('POST', `${ours.base}/${path}`, { ...valid, [field]: value });
      expect(refusal).toEqual([400, 'invalidReference', field]);
    }
    expect(await ours.api.refusal('GET', `${ours.base}/vehicle/${theirs.vehicle.id}`)).toEqual([
      404,
      'notFound',
    ]);
    expect(await ours.api.get(`${ours.base}/vehicle`)).toHaveLength(2);
  });
});

describe('scopes', () => {
  test('a supervisor assigns operators in their own fleets, and changes nothing else', async () => {
    const { base, supervisor, vehicle, otherVehicle } = await createStaffedCompany(origin);
    const change = { operatorIds: [], plateNumber: 'MINE', fleetId: null };
    expect(await supervisor.api.put(`${base}/vehicle/${vehicle.id}`, change)).toMatchObject({
      operatorIds: [],
      plateNumber: vehicle.plateNumber,
      fleetId: vehicle.fleetId,
    });
    expect(await supervisor.api.refusal('PUT', `${base}/vehicle/${otherVehicle.id}`, change)).toEqual([
      404,
      'notFound',
    ]);
  });

  test('lists, totals, rows and photos keep to the scope, and logs follow their stamp', async () => {
    const company = await createStaffedCompany(origin);
    const { api, base, supervisor, operator, vehicle, otherVehicle, addFill } = company;
    const own = await addFill(vehicle, 1000, 40, {}, operator);
    const colleagues = await addFill(vehicle, 1100);
    await api.put(`${base}/vehicle/${vehicle.id}`, { fleetId: (await company.addFleet()).id });
    const later = await addFill(vehicle, 1200);

    for (const [person, seen, hidden] of [
      [supervisor, [colleagues, own], later],
      [operator, [own], colleagues],
    ] as const) {
      const list = await person.api.send('GET', `${base}/vehicle/fuel-log`);
      expect(list.body).toMatchObject({ total: seen.length, data: seen.map(({ id }) => ({ id })) });
      expect((await person.api.send('GET', own.billImage)).status).toBe(200);
      for (const path of [
        `${base}/vehicle/fuel-log/${hidden.id}`,
        hidden.billImage,
        `${base}/vehicle/${otherVehicle.id}`,
      ]) {
        expect(await person.api.refusal('GET', path)).toEqual([404, 'notFound']);
      }
      const elsewhere = await person.api.refusal(
        'POST',
        `${base}/vehicle/${otherVehicle.id}/fuel-log/2`,
        await fillFields(1),
      );
      expect(elsewhere).toEqual([404, 'notFound', 'vehicleId']);
    }
  });

  test('replacing a list of ids leaves alone the links that it could not show', async () => {
    const company = await createStaffedCompany(origin);
    const { api, base, operator, vehicle } = company;
    await company.addFill(vehicle, 1000, 40, {}, operator);
    await api.delete(`${base}/user/${operator.id}`);
    const second = await company.addMember(3);
    await api.put(`${base}/vehicle/${vehicle.id}`, { operatorIds: [second.id] });
    await api.post(`${base}/user/${operator.id}/restore`);
    expect((await api.get(`${base}/vehicle/${vehicle.id}`)).operatorIds).toEqual([operator.id, second.id]);
    expect((await second.api.get(`${base}/vehicle/${vehicle.id}`)).operatorIds).toEqual([second.id]);
  });
});

describe('lists', async () => {
  const { api, base, addVehicle, addFleet, addMember } = await createCompany(origin);
  const [alpha, zulu, driver] = [
    await addFleet({ fleetNumber: 'álfa' }),
    await addFleet({ fleetNumber: 'Zulu' }),
    await addMember(3),
  ];
  await addVehicle({
    plateNumber: 'B-10',
    vehicleNumber: '1',
    brand: 'Citroën',
    year: 2010,
    fleetId: zulu.id,
  });
  await addVehicle({
    plateNumber: 'b-9',
    vehicleNumber: '2',
    model: '100%_x',
    year: 2015,
    operatorIds: [driver.id],
  });
  await addVehicle({
    plateNumber: '京A 88',
    vehicleNumber: '3',
    year: 2020,
    fleetId: alpha.id,
    fuelTankCapacity: 12.5,
  });

  test.each([
    ['', ['b-9', 'B-10', '京A 88']],
    ['sort=-year&pageSize=2&page=2', ['B-10']],
    ['sort=fleetId', ['京A 88', 'B-10', 'b-9']],
    ['sort=-fleetId', ['B-10', '京A 88', 'b-9']],
    ['q=CITROEN b10', ['B-10']],
    ['q=京a-88', ['京A 88']],
    ['q=%25_', ['b-9']],
    ["q=' or 1=1 --\\", []],
    ['year=2010&year=2020&fleetId=', ['B-10', '京A 88']],
    ['year_gte=2015&fuelTankCapacity_lte=12.5', ['京A 88']],
    ['fleetId=null', ['b-9']],
    [`operatorIds=${driver.id}`, ['b-9']],
    ['operatorIds=null', ['B-10', '京A 88']],
  ])('?%s', async (query, expected) => {
    expect(labels(await api.get(`${base}/vehicle?${query}`))).toEqual(expected);
  });

  test.each([
    ['colour=red', 'unknownField', 'colour'],
    ['sort=secret', 'invalid', 'sort'],
    ['page=0', 'tooSmall', 'page'],
    ['pageSize=10001', 'tooBig', 'pageSize'],
    ['year=new', 'notANumber', 'year'],
    ['fleetId=7', 'invalid', 'fleetId'],
    ['q=%00', 'invalid', 'q'],
    ['brand=%00', 'invalidText', 'brand'],
  ])('refuses ?%s', async (query, code, field) => {
    expect(await api.refusal('GET', `${base}/vehicle?${query}`)).toEqual([400, code, field]);
  });

  test('brands are the common ones and those typed here', async () => {
    const other = await createCompany(origin);
    await other.addVehicle({ brand: 'Rural Motors' });
    expect(labels(await other.api.get(`${other.base}/vehicle/brands`))).toEqual(
      expect.arrayContaining(['Toyota', 'Rural Motors']),
    );
    expect(labels(await api.get(`${base}/vehicle/brands`))).not.toContain('Rural Motors');
  });
});
