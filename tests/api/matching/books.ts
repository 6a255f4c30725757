import { assert, expect } from 'vitest';
import { coveredDays } from '@/domain/matching/coverage';
import { chargeState, fillBilling, matchCharges } from '@/domain/matching/match';
import { billReader, toFill } from '@server/modules/matching/charge-table';
import { findActor } from '@server/platform/actor';
import type { Tables } from '@server/platform/database/tables';
import type { Company } from '@tests/support/company';
import { sendImport } from '@tests/support/imports';
import type { TestServer } from '@tests/support/server';

export const IN_UTC = { business: { timeZone: 'UTC' } };

/** A day of March 2024, or of a later month where it is over 31. */
export const march = (day: number, hour = 10) => new Date(Date.UTC(2024, 2, day, hour)).toISOString();

type Vehicle = { id: string };
type StatementRow = [plate: string, at: string, litres: number, total: number, card?: string];

/** Shorthands for one company's logs and charges. Both are 40 litres for 50, by card, unless told otherwise. */
export function booksOf<Whole extends Company>(company: Whole) {
  const { api, base } = company;
  const upload = async (lines: string[], path: string) => {
    const answer = await sendImport(company, lines.join('\n'), {}, path);
    expect(answer.body).toMatchObject({ success: true });
    return answer.data;
  };
  return {
    ...company,
    log: (vehicle: Vehicle, day: number, fields = {}, by = company.owner) =>
      company.addFill(
        vehicle,
        1000 + day * 400,
        40,
        { occurredAt: march(day), paymentType: 'card', ...fields },
        by,
      ),
    charge: (vehicle: Vehicle | null, day: number, fields = {}) =>
      api.post(`${base}/charge`, {
        vehicleId: vehicle?.id,
        occurredAt: march(day),
        fuelAmount: 40,
        total: 50,
        ...fields,
      }),
    decide: (charge: Vehicle, action: string, body = {}) =>
      api.post(`${base}/charge/${charge.id}/${action}`, body),
    chargeNow: ({ id }: Vehicle) => api.get(`${base}/charge/${id}`),
    logNow: ({ id }: Vehicle) => api.get(`${base}/vehicle/fuel-log/${id}`),
    correct: ({ id }: Vehicle, fields: object) =>
      api.put(`${base}/vehicle/fuel-log/${id}`, { reason: 'Misread', ...fields }),
    review: ({ id }: Vehicle, status: string) =>
      api.post(`${base}/vehicle/fuel-log/${id}/review`, { status, reason: 'Checked' }),
    report: (query = '') => api.get(`${base}/report/reconciliation?${query}`),
    statement: (rows: StatementRow[]) =>
      upload(
        [
          'Plate,Date,Litres,Total,Card number,Product',
          ...rows.map(([plate, at, litres, total, card = '700100']) =>
            [plate, at, litres, total, card, 'Diesel'].join(),
          ),
        ],
        'charges',
      ),
    importLogs: (rows: StatementRow[]) =>
      upload(
        ['Plate,Date,Litres,Total cost,Payment', ...rows.map((row) => [...row.slice(0, 4), 'card'].join())],
        'fuel-logs',
      ),
    undo: ({ id }: Vehicle) => api.delete(`${base}/import/${id}`),
  };
}

/** Holds every stored state of a business equal to one run of the matcher over all that it has. */
export async function expectRunFromNothing(
  { db, services }: TestServer,
  { business, owner }: Company,
  message = '',
) {
  const all = <Table extends 'charges' | 'fuelLogs' | 'statements' | 'statementVehicles'>(table: Table) =>
    db
      .selectFrom(table as 'charges')
      .selectAll()
      .where('businessId', '=', business.id)
      .execute() as Promise<Tables[Table][]>;
  const [charges, logs] = [await all('charges'), await all('fuelLogs')];
  const [statements, named] = [await all('statements'), await all('statementVehicles')];
  const actor = await findActor(db, owner.id, business.id);
  assert(actor);
  const bills = charges.map(billReader({ services, actor }));
  const matches = matchCharges(logs.filter((log) => log.kind === 'fill' && !log.voided).map(toFill), bills);
  const byId = new Map(
    matches.flatMap((match) => [match.bill.id, match.fill.id].map((id) => [id, match] as const)),
  );

  expect(
    charges.map(({ id, state, logId, matchedBy, difference }) => ({
      id,
      state,
      logId,
      matchedBy,
      difference,
    })),
    message,
  ).toEqual(
    bills.map((bill) => {
      const match = byId.get(bill.id);
      const difference = match ? Number(match.fill.total) - bill.total : null;
      return {
        id: bill.id,
        state: chargeState(bill, match),
        logId: match?.fill.id ?? null,
        matchedBy: match?.rule ?? null,
        difference,
      };
    }),
  );

  const covers = new Set([...charges, ...named].map(({ importId, vehicleId }) => `${importId} ${vehicleId}`));
  const FLAGS = { differs: ['billedDiffers'], uncharged: ['notBilled'], matched: [] };
  expect(
    logs.map(({ id, chargeId, billing, flags }) => ({
      id,
      chargeId,
      billing,
      flags: flags.match(/billedDiffers|notBilled/g) ?? [],
    })),
    message,
  ).toEqual(
    logs.map((log) => {
      const covered = coveredDays(
        statements.filter(({ importId }) => covers.has(`${importId} ${log.vehicleId}`)),
      );
      const billing = log.voided ? null : fillBilling(log, byId.get(log.id), covered);
      return {
        id: log.id,
        chargeId: byId.get(log.id)?.bill.id ?? null,
        billing,
        flags: billing ? FLAGS[billing] : [],
      };
    }),
  );
  return matches;
}
