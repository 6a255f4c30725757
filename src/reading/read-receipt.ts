import type { Pixels, ReceiptHint, ReceiptReading } from '@/domain/reading/reading';
import { chooseReceipt } from '@/domain/reading/receipt';
import { metered, type Networks } from './networks';
import type { Patch } from './patch';
import { findRows, lineReader } from './receipt-page';
import { sheetOf } from './receipt-sheet';

/** No more work starts after this many passes of the detector, which is about twenty rows of print. */
const BUDGET = 4.2;
/** A long scan is a small pass of the detector, but no less print. Its figures get the time that a photo's would. */
const USUAL_SHAPE = 3 / 4;
/** A figure that stands alone at the right of its row is at most this many times wider than high. */
const WIDEST_FIGURE = 6.5;
const ROWS_TO_TAX = 4;

/** Some lines of the row at `index`. If they hold a figure, the rest of it and its neighbours are worth reading. */
interface Probe {
  index: number;
  lines: Patch[];
}

/**
 * Most of a receipt is addresses and card codes, and reading it all takes three times too long. So this looks for a row
 * with a figure, reads outwards from it while there are more, and gives what time is left to the date and the number.
 */
export async function readReceipt(all: Networks, photo: Pixels, hint: ReceiptHint): Promise<ReceiptReading> {
  const networks = metered(all, photo);
  const readLine = lineReader(networks, photo);
  const rows = await findRows(networks, photo, readLine);
  const sheet = sheetOf(rows, photo, readLine);
  const choose = (): ReturnType<typeof chooseReceipt> => chooseReceipt(sheet.printed(), hint);
  const rowAt = (index: number): Patch[] => rows[index] ?? [];
  let canGoOn = (): boolean => networks.spent(USUAL_SHAPE) < BUDGET;

  async function read(lines: Patch[]): Promise<void> {
    for (const line of lines) if (canGoOn()) await sheet.read(line);
  }

  async function reread(lines: Patch[], isDone: () => boolean): Promise<void> {
    for (const line of sheet.doubtful(lines)) if (canGoOn() && !isDone()) await sheet.reread(line);
  }

  async function readOutwards(index: number): Promise<void> {
    const reached = new Set([index]);
    for (const at of reached) {
      await read(rowAt(at));
      if (sheet.hasFigure(rowAt(at))) reached.add(at + 1).add(at - 1);
      // A caption, or a row that was misread, may part two rows of figures.
      else if (sheet.hasFigure(rowAt(at - 1)) && !choose().isFinal) reached.add(at + 1);
    }
  }

  async function follow(probes: Probe[], isDone: () => boolean): Promise<void> {
    for (const { index, lines } of probes) {
      if (!canGoOn() || isDone()) return;
      if (sheet.isRead(lines)) continue;
      await read(lines);
      if (!sheet.hasFigure(lines)) continue;
      await readOutwards(index);
      await reread(rows.filter(sheet.hasFigure).flat(), () => choose().isFinal);
    }
  }

  const whole = rows.map((lines, index) => ({ index, lines }));
  const columns = whole.flatMap(({ index, lines }) => {
    const last = lines.slice(1).at(-1);
    return last && last.width < WIDEST_FIGURE * last.height ? [{ index, lines: [last] }] : [];
  });
  const inOrder = (rank: (index: number) => number): Probe[] =>
    whole.toSorted((a, b) => rank(a.index) - rank(b.index));

  // First the figures at the right. Then every other row from above the middle outwards, and then the rest.
  const fromMiddle = inOrder((index) => (index % 2) * rows.length + Math.abs(index - 0.4 * rows.length));
  await follow([...columns, ...fromMiddle], () => choose().isFinal);
  const isCutShort = rows.some(
    (row, index) => sheet.hasFigure(row) && !sheet.isRead([...row, ...rowAt(index + 1)]),
  );

  const [first, last] = [rows.findIndex(sheet.hasFigure), rows.findLastIndex(sheet.hasFigure)];
  const underTotal = columns.filter(({ index }) => index > last && index <= last + ROWS_TO_TAX);
  await follow(underTotal, () => choose().reading.tax !== null);

  // The date and the number are most often just above the figures.
  const hasBoth = (): boolean => choose().reading.date !== null && choose().reading.receiptNumber !== null;
  canGoOn = () => networks.spent() < BUDGET;
  await follow(
    inOrder((index) => (index < first ? first - index : 2 * (index - last))),
    hasBoth,
  );
  await reread(rows.flat(), hasBoth);

  const { reading, isFinal, isNumberChecked } = choose();
  const { receiptNumber } = reading;
  if (receiptNumber && !isNumberChecked && !(await sheet.confirms(receiptNumber)))
    reading.receiptNumber = null;
  // A discount or a tax may be in the rows that there was no time for.
  return isCutShort && !isFinal
    ? { ...reading, fuelCost: null, totalExpense: null, tax: null, otherTotals: [] }
    : reading;
}
