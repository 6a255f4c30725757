import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { fuelLogs } from '@/resources/fuel-logs';
import { importFile } from '@server/crud/import/import-file';
import { startRun } from '@server/crud/import/import-run';
import { transact } from '@server/crud/work';
import { createRows, prepareWrite } from '@server/crud/write';
import { fuelImporter } from '@server/modules/imports/fuel-importer';
import { findActor, type Actor } from '@server/platform/actor';
import { newId } from '@server/platform/ids';
import { createCompany, createStaffedCompany, type Company } from '@tests/support/company';
import { sendImport, storedLogs } from '@tests/support/imports';
import { startServer } from '@tests/support/server';

const server = await startServer();

async function ownerOf({ owner, business }: Company) {
  return (await findActor(server.db, owner.id, business.id)) as Actor;
}

const FILE = 'Vehicle,Date,Litres,Total\n7,2025-03-04,40,50';

test('logs planned from a file are stored as they would be one by one', async () => {
  const company = await createStaffedCompany(server.origin);
  const twin = await company.addVehicle({ fleetId: company.fleet.id });
  const fill = { kind: 'fill', fuelCost: 2, fullTank: true };
  const inputs = [
    {
      ...fill,
      occurredAt: '2025-03-01T03:00:00Z',
      mileage: 1000,
      fuelAmount: 40,
      totalExpense: 80,
      tax: 8,
      paymentType: 'card',
      station: 'Norte',
      responsibleId: company.operator.id,
    },
    {
      kind: 'consumption',
      occurredAt: '2025-03-02T15:00:00Z',
      mileage: 1200,
      fuelGaugeInitial: 100,
      fuelGaugeFinal: 70,
    },
    {
      ...fill,
      occurredAt: '2025-03-04T15:00:00Z',
      mileage: 90,
      fuelAmount: 70,
      totalExpense: 140,
      fuelType: 'lpg',
    },
    {
      ...fill,
      occurredAt: '2025-03-05T15:00:00Z',
      fuelAmount: 5,
      totalExpense: 10,
      fullTank: false,
      missedFill: true,
    },
    {
      ...fill,
      occurredAt: '2025-03-06T15:00:00Z',
      mileage: 300,
      fuelAmount: 30,
      totalExpense: 60,
      oldMeterEnd: 1700,
      newMeterStart: 0,
      overrideReason: 'New meter',
    },
  ];
  for (const vehicle of [company.vehicle, twin])
    await company.addFill(vehicle, 1500, 50, { occurredAt: '2025-03-03T15:00:00Z' });
  const names = [...new Set(inputs.flatMap(Object.keys))];
  const lines = inputs.map((input: Record<string, unknown>) => names.map((name) => input[name] ?? '').join());
  const file = [names.join(), ...lines].join('\n').replace(company.operator.id, 'Omar León');
  const { data } = await sendImport(company, file, {
    vehicleId: company.vehicle.id,
    distanceUnit: 'km',
    volumeUnit: 'l',
  });

  const caller = {
    services: server.services,
    actor: await ownerOf(company),
  };
  for (const input of inputs) {
    const prepared = await prepareWrite(
      caller,
      fuelLogs,
      { ...input, vehicleId: twin.id },
      { imported: true },
    );
    await transact(caller, (work) => createRows(work, fuelLogs, [{ id: newId(), ...prepared }]), {
      importId: data.id,
    });
  }
  const own = new Set([
    'id',
    'rowId',
    'vehicleId',
    'at',
    'createdAt',
    'updatedAt',
    'panelImage',
    'billImage',
    'billHash',
    // What the file said, which a log that is not from a file gets at its first correction.
    'originalEntry',
    'originalVehicleId',
  ]);
  const shared = (row: object) => Object.entries(row).filter(([name]) => !own.has(name));
  const stateOf = async ({ id }: { id: string }) => {
    const logs = await server.db
      .selectFrom('fuelLogs')
      .selectAll()
      .where('vehicleId', '=', id)
      .orderBy('occurredAt')
      .execute();
    const imported = logs.filter(({ importId }) => importId).map((log) => log.id);
    const history = await server.db
      .selectFrom('auditEntries')
      .selectAll()
      .where('rowId', 'in', imported)
      .execute();
    const { mileage, fuelGaugePercent, version } = await company.api.get(`${company.base}/vehicle/${id}`);
    return { logs: logs.map(shared), history: history.map(shared), mileage, fuelGaugePercent, version };
  };
  const bulk = await stateOf(company.vehicle);
  expect(bulk.history).toHaveLength(5);
  expect(bulk).toEqual(await stateOf(twin));
});

test('a failure midway leaves nothing', async () => {
  const company = await createCompany(server.origin);
  // The import's own record is the last thing that it writes.
  await sql`alter table imports rename column skipped to hidden`.execute(server.services.database.write);
  const actor = await ownerOf(company);
  const run = startRun(
    { services: server.services, actor },
    new File([FILE], 'a.csv'),
    { createVehicles: true },
    () => false,
  );
  await expect(importFile(run, fuelImporter)).rejects.toThrow(/skipped/);
  await sql`alter table imports rename column hidden to skipped`.execute(server.services.database.write);
  expect([await storedLogs(company), await company.api.get(`${company.base}/vehicle`)]).toEqual([[], []]);
});
