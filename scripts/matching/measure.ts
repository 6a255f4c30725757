import { readFileSync } from 'node:fs';
import { HOUR, localDate } from '@/domain/calendar';
import { delimitedRows } from '@/domain/import/delimited';
import { coveredDays } from '@/domain/matching/coverage';
import { fillBilling, matchCharges, type Bill, type Fill } from '@/domain/matching/match';
import { toThousandths } from '@/domain/units';
import { createRandom, type Random } from '@server/demo/random';

const RUNS = 20;
const GALLONS = 'GA';
const SLIPS = { neverLogged: 0.04, padded: 0.03, invented: 0.015, mostHoursLate: 30 };

type Nature = 'honest' | 'padded' | 'invented';
type Simulated = Fill & { nature: Nature; billId?: string };

/** The fuel rows of a WEX transaction report. Its clock times are all taken as UTC, since only their gaps matter. */
function readBills(path: string): Bill[] {
  const [headers = [], ...rows] = [...delimitedRows(readFileSync(path, 'utf8'), ',')].map(
    ({ cells }) => cells,
  );
  return rows.flatMap((cells, index): Bill[] => {
    const cell = (header: string): string => {
      if (!headers.includes(header)) throw new Error(`The file has no column "${header}".`);
      return String(cells[headers.indexOf(header)] ?? '').trim();
    };
    const figure = (header: string): number => toThousandths(Number(cell(header)));
    if (cell('Unit of Measure') !== GALLONS || !(figure('Gross Cost') > 0)) return [];
    const at = Date.parse(`${cell('Transaction Date')} ${cell('Transaction Time')} UTC`);
    return [
      {
        ...{
          id: `charge ${index}`,
          vehicleId: cell('Vehicle ID'),
          from: at,
          to: at,
          localDate: localDate(at, 'UTC'),
        },
        ...{ amount: figure('Units'), total: figure('Gross Cost'), mileage: figure('Current Odometer') },
        ...{ kind: 'fuel', number: undefined, fuelType: null, byCard: true },
        ...{ isSettled: false, linkedLogId: null, unlinkedLogIds: [], acceptedFigures: null },
      },
    ];
  });
}

/** Drivers' logs of these purchases, with no receipt numbers: late, rounded, and some missing, padded or invented. */
function simulateLogs(random: Random, bills: Bill[], withOdometer: boolean): Simulated[] {
  const times = bills.map(({ from }) => from);
  const [first, last] = [times.reduce((a, b) => Math.min(a, b)), times.reduce((a, b) => Math.max(a, b))];
  const logOf = (bill: Bill, nature: Nature, at: number, share: number): Simulated => ({
    ...{ id: `${nature} ${bill.id}`, nature, billId: bill.id, vehicleId: bill.vehicleId ?? '' },
    ...{
      from: at,
      to: at,
      localDate: localDate(at, 'UTC'),
      number: undefined,
      fuelType: null,
      paymentType: 'card',
    },
    amount: Math.round(((bill.amount ?? 0) * share) / 100) * 100,
    total: Math.round((bill.total * share) / 1000) * 1000,
    mileage: withOdometer && nature !== 'invented' ? bill.mileage : null,
  });
  return bills.flatMap((bill) => {
    const logs: Simulated[] = [];
    const [draw, at] = [
      random.between(0, 1),
      bill.from + Math.round(random.between(0, SLIPS.mostHoursLate * HOUR)),
    ];
    if (draw < SLIPS.padded) logs.push(logOf(bill, 'padded', at, random.between(1.1, 1.5)));
    else if (draw >= SLIPS.padded + SLIPS.neverLogged) logs.push(logOf(bill, 'honest', at, 1));
    if (random.chance(SLIPS.invented))
      logs.push(logOf(bill, 'invented', Math.round(random.between(first, last)), random.between(0.8, 1.2)));
    return logs;
  });
}

interface Outcome {
  count: number;
  good: number;
}

function runOnce(bills: Bill[], seed: number, withOdometer: boolean): Record<string, Outcome> {
  const logs = simulateLogs(createRandom(seed * 7919), bills, withOdometer);
  const matches = new Map(matchCharges(logs, bills).map((match) => [match.fill.id, match]));
  const dates = bills.map((bill) => bill.localDate).sort();
  const covered = coveredDays([{ startDate: dates[0] ?? '', endDate: dates.at(-1) ?? '' }]);
  const billing = (log: Fill): string | null => fillBilling(log, matches.get(log.id), covered);
  const shows = (log: Fill): boolean => billing(log) === 'differs' || billing(log) === 'uncharged';
  const tally = (natures: Nature[], isGood: (log: Simulated) => boolean): Outcome => {
    const among = logs.filter(({ nature }) => natures.includes(nature));
    return { count: among.length, good: among.filter(isGood).length };
  };
  return {
    'Honest logs that match': tally(['honest'], (log) => billing(log) === 'matched'),
    'Honest logs that match their very own charge': tally(
      ['honest'],
      (log) => billing(log) === 'matched' && matches.get(log.id)?.bill.id === log.billId,
    ),
    'Padded and invented logs that show': tally(['padded', 'invented'], shows),
    'Padded logs that show': tally(['padded'], shows),
    'Invented logs that show': tally(['invented'], shows),
  };
}

function describe(outcomes: Outcome[]): string {
  const percent = ({ good, count }: Outcome): number => (100 * good) / count;
  const all = outcomes.reduce((a, b) => ({ count: a.count + b.count, good: a.good + b.good }));
  const worst = Math.min(...outcomes.map(percent));
  return `${percent(all).toFixed(2)}% of ${all.count.toLocaleString('en')} (worst run ${worst.toFixed(2)}%)`;
}

export function measure(path: string): void {
  const bills = readBills(path);
  const [without = [], withIt = []] = [false, true].map((withOdometer) =>
    Array.from({ length: RUNS }, (_, run) => runOnce(bills, run + 1, withOdometer)),
  );
  const vehicles = new Set(bills.map(({ vehicleId }) => vehicleId)).size;
  console.log(
    `${bills.length} fuel charges of ${vehicles} vehicles, against ${RUNS} simulated sets of logs.\n`,
  );
  console.log('| | Without odometers | With odometers |\n| --- | --- | --- |');
  for (const name of Object.keys(without[0] ?? {})) {
    const cells = [without, withIt].map((runs) => describe(runs.flatMap((run) => run[name] ?? [])));
    console.log(`| ${[name, ...cells].join(' | ')} |`);
  }
}
