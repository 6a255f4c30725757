import { readStored, writeStored } from './local-storage';

/** A `Date` header is cut to whole seconds. */
const HEADER_STEP = 1000;

/** A busy server goes on sending the header that it last wrote, for up to about this long. */
const HEADER_AGE = 10_000;

/** How far the server's clock is ahead of this device's. It is stored, to serve with no signal too. */
let offset = Number(readStored('clockOffset')) || 0;

/** The time by the server's clock. Use it in place of `Date.now()`: a phone's own can be days out. */
export function serverNow(): number {
  return Date.now() + offset;
}

/**
 * Sets the clock by the `Date` header of an answer. The server wrote it at some moment since `askedAt`, so it gives
 * a range of offsets, and a slow answer a wide one. The offset changes only when it is outside that range.
 */
export function setClockBy(dateHeader: unknown, askedAt: number): void {
  const answeredAt = Date.parse(String(dateHeader));
  if (Number.isNaN(answeredAt)) return;
  const least = answeredAt - Date.now();
  const most = answeredAt + HEADER_AGE - askedAt;
  const next = [offset, 0].find((known) => known >= least && known <= most) ?? least + HEADER_STEP / 2;
  if (next === offset) return;
  offset = next;
  writeStored('clockOffset', String(offset));
}
