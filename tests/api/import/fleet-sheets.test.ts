import { expect, test } from 'vitest';
import { createCompany } from '@tests/support/company';
import { sendImport, storedLogs } from '@tests/support/imports';
import { startServer } from '@tests/support/server';
import { FUEL_SHEETS, VEHICLE_LISTS, type FleetSheet } from './fleet-sheets';

const { origin } = await startServer();

async function expectRight(sheet: FleetSheet, resource: string, options = {}) {
  const { file, business, answers, totals = {}, logs = {}, vehicles, errorRows = [] } = sheet;
  const company = await createCompany(origin, { business: { timeZone: 'UTC', ...business } });
  const { api, base } = company;
  const { data: report } = await sendImport(company, file, { ...options, ...answers }, resource);
  expect(report.errors).toMatchObject(errorRows.map((row) => ({ row })));
  if (errorRows.length > 0) return;
  expect(report.refusal).toBeNull();

  const got = (await api.get(`${base}/report/fuel?startDate=2026-01-01&endDate=2026-12-01`)).totals;
  for (const [name, value] of Object.entries(totals)) expect(got[name] ?? 0, name).toBeCloseTo(value, 2);
  const stored: Record<string, unknown>[] = await storedLogs(company);
  for (const [name, values] of Object.entries(logs)) expect(stored.map((log) => log[name])).toEqual(values);
  if (vehicles) expect(await api.get(`${base}/vehicle?sort=vehicleNumber`)).toMatchObject(vehicles);
}

test.each(FUEL_SHEETS)('$name', (sheet) => expectRight(sheet, 'fuel-logs', { createVehicles: true }));

test.each(VEHICLE_LISTS)('$name', (sheet) => expectRight(sheet, 'vehicles'));
