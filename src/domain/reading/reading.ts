import type { FuelType, FuelUnit } from '@/domain/fuel/fuel-types';

/* What goes into the reading of a photo, and what comes out. Numbers are in whole units, not thousandths. */

/** An upright photo, as four bytes a pixel: red, green, blue and alpha. */
export interface Pixels {
  data: Uint8Array | Uint8ClampedArray;
  width: number;
  height: number;
}

/** A place on a photo, in fractions of its width and height. */
export interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

export interface Figure<Value = number> {
  value: Value;
  box: Box;
}

export interface PanelHint {
  /** The reading before this one, as the panel showed it. Never the figure that was typed for this photo. */
  last: number | null;
  meter: 'distance' | 'hours';
  /** The most that the reading can have risen since. */
  reach?: number;
}

export interface PanelReading {
  /** In the panel's own unit. */
  mileage: Figure | null;
}

export interface ReceiptHint {
  /** What the log is kept in. Litres and gallons are converted to it where the receipt names the other. */
  unit: FuelUnit;
  lastPrice: number | null;
  /** Chooses among the lines of a receipt that has several fuels. */
  product: FuelType | null;
  currencyDecimals: number;
  /** The log's local date, which tells a day from a month. */
  today: string;
}

export interface ReceiptReading {
  fuelAmount: Figure | null;
  /** With tax. */
  fuelCost: Figure | null;
  /** What the product cost, with tax and after its discount. */
  totalExpense: Figure | null;
  tax: Figure | null;
  receiptNumber: Figure<string> | null;
  date: Figure<string> | null;
  /** What else an honest driver may have typed as the total: the line before its discount, or the whole bill. */
  otherTotals: number[];
}

/** The smallest box that holds them all. */
export function boxAround(boxes: readonly Box[]): Box {
  const left = Math.min(...boxes.map((box) => box.left));
  const top = Math.min(...boxes.map((box) => box.top));
  const right = Math.max(...boxes.map((box) => box.left + box.width));
  const bottom = Math.max(...boxes.map((box) => box.top + box.height));
  return { left, top, width: right - left, height: bottom - top };
}
