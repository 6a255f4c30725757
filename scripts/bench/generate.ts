// Fills the empty installation that the settings name with a business of so many logs.
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { sql } from 'kysely';
import { DAY, localDate } from '@/domain/calendar';
import { ROLES, type Role } from '@/domain/roles';
import { customFields } from '@/resources/custom-fields';
import { fleets } from '@/resources/fleets';
import { fuelLogs } from '@/resources/fuel-logs';
import { tires } from '@/resources/tires';
import { users } from '@/resources/users';
import { vehicles } from '@/resources/vehicles';
import type { Resource } from '@/schema/resource';
import type { Values } from '@/schema/row';
import { buildApp } from '@server/app';
import { recordAudits } from '@server/crud/audit';
import { insertColumns, updateColumns } from '@server/crud/columns';
import type { Caller } from '@server/crud/reader';
import { createRow } from '@server/crud/service';
import type { NewRow } from '@server/crud/store';
import { transact, type Work } from '@server/crud/work';
import { createRows, prepareWrite } from '@server/crud/write';
import { foundBusiness } from '@server/demo/generate';
import { createRandom } from '@server/demo/random';
import { readingColumns } from '@server/modules/fuel-logs/figure-columns';
import { loadVehicle, type StoredLog } from '@server/modules/fuel-logs/log-table';
import { startSession } from '@server/platform/accounts/sessions';
import { chunksOf } from '@server/platform/database/chunks';
import { newId } from '@server/platform/ids';
import { readSettings } from '@server/platform/settings';
import { COMPANY_FILE, HISTORIES, TIME_ZONE, type Company, type Member } from './company';
import { drawHistory, TANK } from './history';

const [VEHICLES, FLEETS, DRIVERS] = [2000, 40, 1000];
const CENTRES = Array.from({ length: 8 }, (_, index) => `Centre ${index}`);
const SIGNED_IN_DRIVERS = 160;
const LOGS_A_DAY = 1_000_000 / (5 * 365);
const LOGS_IN_A_TRANSACTION = 50_000;

interface Staff {
  supervisorIds: string[];
  driverIds: string[];
  fleetIds: string[];
  vehicleIds: string[];
}

async function addRows(
  work: Work,
  resource: Resource,
  count: number,
  valuesOf: (index: number) => Values,
): Promise<string[]> {
  const rows: NewRow[] = [];
  for (let index = 0; index < count; index++)
    rows.push({ id: newId(), ...(await prepareWrite(work, resource, valuesOf(index), { imported: true })) });
  return (await createRows(work, resource, rows)).map(({ id }) => id);
}

/** Rows that are drawn as columns, figures included, start at the engine's last step. */
async function addColumns(work: Work, resource: Resource, rows: { id: string }[]): Promise<void> {
  await insertColumns(work, resource, rows);
  await recordAudits(
    work,
    resource,
    rows.map(({ id }) => ({ rowId: id, action: 'created' })),
  );
}

/** A vehicle has two drivers, who share it and a few more of its fleet. */
function driversOf({ driverIds }: Pick<Staff, 'driverIds'>, vehicle: number): [string, string] {
  const driver = (offset: number): string => driverIds[(vehicle + offset) % DRIVERS] ?? '';
  return [driver(0), driver(FLEETS)];
}

async function hireStaff(work: Work): Promise<Staff> {
  const hire = (role: Role, count: number): Promise<string[]> =>
    addRows(work, users, count, (index) => ({
      name: `Member ${index}`,
      username: `member${role}x${index}`,
      role,
    }));
  const supervisorIds = await hire(ROLES.supervisor, FLEETS);
  const driverIds = await hire(ROLES.operator, DRIVERS);
  const fleetIds = await addRows(work, fleets, FLEETS, (index) => ({
    fleetNumber: `Fleet ${index}`,
    supervisorIds: [supervisorIds[index]],
  }));
  const vehicleIds = await addRows(work, vehicles, VEHICLES, (index) => ({
    ...{ plateNumber: `GBN-${1000 + index}`, vehicleNumber: String(index), fuelTankCapacity: TANK / 1000 },
    ...{ brand: 'Toyota', model: `Model ${index % 12}`, year: 2020, fuelGaugePercent: 100 },
    ...{ fuelType: index % 3 ? 'diesel' : 'regular', fleetId: fleetIds[index % FLEETS] },
    operatorIds: driversOf({ driverIds }, index),
  }));
  return { supervisorIds, driverIds, fleetIds, vehicleIds };
}

/** The first two vehicles have histories of set lengths, and the others share the rest. */
function logsOfVehicle(index: number, total: number): number {
  const rest = total - HISTORIES.short - HISTORIES.long;
  return [HISTORIES.short, HISTORIES.long][index] ?? Math.floor((rest + index - 2) / (VEHICLES - 2));
}

async function drawLogs(work: Work, staff: Staff, total: number): Promise<StoredLog[]> {
  const random = createRandom(2024);
  const all: StoredLog[] = [];
  for (const [index, id] of staff.vehicleIds.entries()) {
    const vehicle = await loadVehicle(work, id);
    // A long history takes its five years in a business of any size, or its distances would be impossible.
    const days = (index === 1 ? 1_000_000 : total) / LOGS_A_DAY;
    const span = { from: work.now - (days + 1) * DAY, until: work.now - DAY };
    const plan = { vehicle, driverIds: driversOf(staff, index), count: logsOfVehicle(index, total), ...span };
    const history = drawHistory(random, plan);
    await addColumns(work, tires, history.tires);
    await updateColumns(work, vehicles, [
      { stored: vehicle, columns: readingColumns(vehicle, history.ledger) },
    ]);
    const centre = CENTRES[index % CENTRES.length];
    for (const [at, log] of history.logs.entries())
      all.push(Object.assign(log, { custom: JSON.stringify({ centre, tolls: at % 20 }) }));
  }
  return all.sort((one, other) => one.occurredAt - other.occurredAt);
}

async function generate(owner: Caller, total: number): Promise<Company> {
  const { services, actor } = owner;
  const staff = await transact(owner, hireStaff, { importId: newId() });
  for (const field of [
    { key: 'centre', kind: 'choice', options: CENTRES },
    { key: 'tolls', kind: 'number' },
  ])
    await createRow(owner, customFields, { ...field, resource: fuelLogs.name, label: field.key });
  const logs = await transact(owner, (work) => drawLogs(work, staff, total));
  // In the order of time, as they would have arrived.
  for (const chunk of chunksOf(logs, LOGS_IN_A_TRANSACTION)) {
    await transact(owner, (work) => addColumns(work, fuelLogs, chunk), { importId: newId() });
  }
  // What autovacuum would have done over the years.
  if (services.database.kind === 'postgres') await sql`vacuum analyze`.execute(services.database.write);

  const signIn = async (userId: string): Promise<Member> => {
    const { id, token } = await startSession(services, userId, true);
    return { userId, sessionId: id, token };
  };
  const [shortHistoryId = '', longHistoryId = '', ...others] = staff.vehicleIds;
  const drivers = others
    .slice(0, SIGNED_IN_DRIVERS)
    .map(async (vehicleId, index) => ({ ...(await signIn(driversOf(staff, index + 2)[0])), vehicleId }));
  return {
    ...{ businessId: actor.business.id, today: localDate(services.now(), TIME_ZONE) },
    ...{ shortHistoryId, longHistoryId, fleetId: staff.fleetIds[2] ?? '' },
    owner: await signIn(actor.userId),
    supervisors: await Promise.all(staff.supervisorIds.map(signIn)),
    drivers: await Promise.all(drivers),
  };
}

const settings = readSettings(process.env);
const { http, services } = await buildApp(settings);
const owner = await foundBusiness(services, { timeZone: TIME_ZONE, volumeUnit: 'l' });
const company = await generate(owner, Number(process.argv[2]));
await http.close();
await mkdir(settings.DATA_DIR, { recursive: true });
await writeFile(join(settings.DATA_DIR, COMPANY_FILE), JSON.stringify(company));
