import { assert, expect } from 'vitest';
import { localDate } from '@/domain/calendar';
import { runLedger } from '@/domain/fuel/ledger';
import { partOfLog, SUM_NAMES } from '@/domain/fuel/sums';
import { spanName } from '@/domain/split-period';
import { differs, figureColumns, readingColumns } from '@server/modules/fuel-logs/figure-columns';
import { toLedgerLog, type StoredLog } from '@server/modules/fuel-logs/log-table';
import { fleetOf, GRAINS, keyOf, type Grain } from '@server/modules/fuel-logs/roll-ups';
import type { Db } from '@server/platform/database/database';
import type { Tables } from '@server/platform/database/tables';

const placeOf = (...parts: unknown[]) => parts.join(' ');

function placed(rollUps: Tables['rollUps'][]) {
  const entries = rollUps.map(
    (row) =>
      [
        placeOf(row.grain, row.period, row.key, row.fleetId, row.series),
        SUM_NAMES.map((name) => row[name]),
      ] as const,
  );
  return Object.fromEntries(entries.filter(([, sums]) => sums.some((sum) => sum !== 0)));
}

/** The roll-ups as they would be if summed from nothing. */
function rollUpsOf(logs: StoredLog[]) {
  const sums: Record<string, number[]> = {};
  for (const log of logs.filter(({ voided }) => !voided)) {
    const own = partOfLog(log);
    for (const grain of Object.keys(GRAINS) as Grain[]) {
      for (const span of GRAINS[grain]) {
        const fleetId = fleetOf(log, grain);
        const place = placeOf(grain, spanName(log.localDate, span), keyOf(log, grain), fleetId, log.series);
        sums[place] = SUM_NAMES.map((name, index) => (sums[place]?.[index] ?? 0) + own[name]);
      }
    }
  }
  return sums;
}

/** Checks the stored dates, figures, readings and roll-ups of a business that has no tires. Answers with its logs. */
export async function expectFiguresFromNothing(db: Db, businessId: string) {
  const [business, logs, vehicles, rollUps] = await Promise.all([
    db.selectFrom('businesses').selectAll().where('id', '=', businessId).executeTakeFirstOrThrow(),
    db.selectFrom('fuelLogs').selectAll().where('businessId', '=', businessId).execute(),
    db.selectFrom('vehicles').selectAll().where('businessId', '=', businessId).execute(),
    db.selectFrom('rollUps').selectAll().where('businessId', '=', businessId).execute(),
  ]);
  const settings = {
    ...business,
    disabledFlags: JSON.parse(business.disabledFlags) as string[],
    workingDays: JSON.parse(business.workingDays) as string[],
  };
  for (const vehicle of vehicles) {
    const own = logs.filter(({ vehicleId }) => vehicleId === vehicle.id);
    const ledger = runLedger(own.map(toLedgerLog), { ...settings, ...vehicle });
    expect(vehicle).toMatchObject(readingColumns(vehicle, ledger));
    for (const log of own) {
      const figures = ledger.figures.get(log.id);
      assert(figures);
      const columns = {
        ...figureColumns(log, figures, [], settings.disabledFlags),
        localDate: localDate(log.occurredAt, business.timeZone),
      };
      if (differs(log, columns)) expect(log).toMatchObject(columns);
    }
  }
  expect(placed(rollUps)).toEqual(rollUpsOf(logs));
  return logs;
}
