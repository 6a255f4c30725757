import { addDays, localDate, monthOf, type Period } from '@/domain/calendar';
import { cards } from '@/resources/cards';
import { fuelLogs, type FuelLog } from '@/resources/fuel-logs';
import { importFile } from '@server/crud/import/import-file';
import { startRun } from '@server/crud/import/import-run';
import { listRows } from '@server/crud/list';
import { readerFor } from '@server/crud/reader';
import { createRow, updateRow } from '@server/crud/service';
import { BUSINESS, STATIONS } from '@server/demo/cast';
import { receipt, round, type DemoLog } from '@server/demo/history';
import { drawBill } from '@server/demo/pictures';
import type { Scene, Stage } from '@server/demo/stage';
import { statementImporter } from '@server/modules/imports/charges/statement-importer';
import { rememberNothing } from '@server/platform/http/idempotency';

/* A card for each vehicle, and last month's statement, in which a few things are wrong. */

interface Line {
  /** In the business's zone, as `YYYY-MM-DD HH:MM`. */
  time: string;
  card: string;
  plate?: string;
  station?: string | null;
  product: string;
  ticket?: string | null;
  mileage?: number | null;
  gallons?: number;
  total: number;
}

const HEADERS = 'Fecha,Tarjeta,Placa,Gasolinera,Producto,Ticket,Odómetro,Galones,Total,Facturado';
const PRODUCTS: Record<string, string> = {
  diesel: 'Diésel',
  regular: 'Extra',
  ecopais: 'Ecopaís',
  premium: 'Súper',
};
const DISCOUNT_A_GALLON = 0.04;

/** What was really pumped, as a share of what two operators logged. */
const PUMPED = [0.72, 0.85];

const clock = new Intl.DateTimeFormat('sv', {
  timeZone: BUSINESS.timeZone,
  dateStyle: 'short',
  timeStyle: 'short',
});

function csvOf(lines: Line[]): string {
  const rows = lines
    .toSorted((one, other) => one.time.localeCompare(other.time))
    .map(({ time, card, plate, station, product, ticket, mileage, gallons, total }) => {
      const billed = round(total - (gallons ?? 0) * DISCOUNT_A_GALLON, 2);
      return [time, card, plate, station, product, ticket, mileage, gallons, total, billed].join();
    });
  return [HEADERS, ...rows].join('\n');
}

/** The number of each vehicle's card, by the vehicle's id. */
async function issueCards({ owner, vehicles }: Stage): Promise<Map<string, string>> {
  const numbers = new Map<string, string>();
  for (const [index, { id, operatorId }] of vehicles.entries()) {
    const number = String(410_207 + index * 1013);
    await createRow(owner, cards, { number, provider: 'FlotaCard', vehicleId: id, userId: operatorId });
    numbers.set(id, number);
  }
  return numbers;
}

function lineOf(log: FuelLog, card: string): Line {
  return {
    time: clock.format(new Date(log.occurredAt)),
    card,
    plate: log.labels[log.vehicleId],
    station: log.station,
    product: PRODUCTS[log.fuelType ?? ''] ?? 'Combustible',
    ticket: log.receiptNumber,
    mileage: log.mileage,
    gallons: log.fuelAmount ?? 0,
    total: log.totalExpense ?? 0,
  };
}

/** The statement and the receipt's photo both say less than the log. */
async function undercut(
  { owner }: Stage,
  log: FuelLog,
  share: number,
): Promise<Pick<Line, 'gallons' | 'total'>> {
  const pumped = receipt((log.fuelAmount ?? 0) * share, log.fuelCost ?? 0);
  const billImage = await drawBill({ ...log, ...pumped } as DemoLog);
  await updateRow(owner, fuelLogs, log.id, { billImage, reason: 'Se adjunta la factura.' });
  return { gallons: pumped.fuelAmount, total: pumped.totalExpense ?? 0 };
}

/** What no log speaks of: two night fills, a plate that the business does not know, a car wash, a refund and a fee. */
function unloggedLines({ startDate, endDate }: Period, [one, other]: [Line, Line]): Line[] {
  const on = (day: number, time: string): string => `${addDays(startDate, day - 1)} ${time}`;
  const like = ({ card, plate, product }: Line): Pick<Line, 'card' | 'plate' | 'product'> => ({
    card,
    plate,
    product,
  });
  const [station, harbour] = [STATIONS[1], STATIONS[3]];
  return [
    { ...like(one), time: on(9, '23:41'), station, ticket: '001-583120', gallons: 31.4, total: 87.92 },
    {
      ...like(other),
      time: on(17, '02:12'),
      station: harbour,
      ticket: '001-774031',
      gallons: 9.5,
      total: 26.6,
    },
    {
      time: on(12, '10:05'),
      card: '499310',
      plate: 'GXA-4410',
      product: 'Extra',
      station,
      gallons: 8,
      total: 22,
    },
    { ...like(one), time: on(14, '15:30'), station, product: 'Lavado', total: 12 },
    { ...like(other), time: on(20, '09:00'), station, product: 'Reembolso', total: -8.5 },
    { time: `${endDate} 23:00`, card: one.card, product: 'Comisión mensual', total: 25 },
  ];
}

export const play: Scene = async (stage) => {
  const { owner, today } = stage;
  stage.travelTo(today);
  const numbers = await issueCards(stage);
  const month = monthOf(addDays(monthOf(localDate(today, BUSINESS.timeZone)).startDate, -1));
  const filter = { ...month, paymentType: ['card'], sort: 'occurredAt', pageSize: 1000 };
  const { data } = await listRows(readerFor(owner), fuelLogs, filter);
  const logs = data.filter(({ vehicleId }) => numbers.has(vehicleId));
  const honest = (log: FuelLog): Line => lineOf(log, numbers.get(log.vehicleId) ?? '');

  // A statement does not cover its last five days, so the planted logs are from just before those.
  const [invented, ...padded] = logs
    .filter(({ status, localDate: day }) => status === 'ok' && day > addDays(month.startDate, 19))
    .filter((_log, index) => index % 4 === 0)
    .slice(0, 1 + PUMPED.length);
  const lines: Line[] = [];
  for (const log of logs.filter((one) => one !== invented)) {
    const share = PUMPED[padded.indexOf(log)];
    lines.push({ ...honest(log), ...(share && (await undercut(stage, log, share))) });
  }
  const largest = lines.toSorted((one, other) => other.total - one.total);
  lines.push(...unloggedLines(month, [largest[0], largest[lines.length >> 1]] as [Line, Line]));

  const file = new File([csvOf(lines)], `FlotaCard ${month.startDate.slice(0, 7)}.csv`);
  const run = startRun(owner, file, { decimal: '.', volumeUnit: 'gal', distanceUnit: 'km' }, () => false);
  const { refusal } = (await importFile(run, statementImporter, rememberNothing)).report;
  if (refusal) throw new Error(`The demo's statement was refused: ${JSON.stringify(refusal)}`);
};
