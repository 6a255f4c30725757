import { chancesOfNumbers, type Step } from './digit-strip';
import type { Box, Figure, PanelHint } from './reading';

/** One look at one line of a panel. A line is looked at in several ways, and a figure is sure when they agree. */
export interface Look {
  /** The likeliest text. */
  text: string;
  box: Box;
  /** The look's one vote, shared among the readings that it may show. It keeps back what it doubts. */
  votes: Map<number, number>;
}

/** A look that gives the allowed readings this chance in all casts half its vote. */
const DOUBT = 0.2;
/** A sure reading has these votes, which takes three looks at the least, and this share of all that were cast. */
const SURE = { votes: 2.1, share: 0.82 };
/** And this share of the votes for readings near it: a drum's last wheel is often misread in one way by most looks. */
const SURE_OF_LAST_DIGIT = 0.94;
const REACH = { distance: 1500, hours: 500 };

/** With no last reading to go by, a number must stand alone before its unit. A drum's may end in tenths, and has none. */
const LABELLED = {
  distance: /^(?:odo\D{0,6}|total ?)?([1-9]\d{0,2}[ ,.]?\d{3}) ?(?:km|mi|miles)$/i,
  hours: /^([1-9]\d{2,4})[.,]\d ?(?:h|hrs?|hours)$/i,
};

/** A new vehicle's reading is as short as a speed, a trip or the range left, which have the same unit after them. */
function mayBeOtherDistance(value: number, text: string): boolean {
  if (value >= 10_000 || /odo|total|(?<!\d)00/i.test(text)) return false;
  return value < 1000 || /range|trip|\d[.,]\d(?!\d)/i.test(text);
}

function chancesOf(steps: readonly Step[], text: string, hint: PanelHint): [value: number, chance: number][] {
  const { last, meter, reach = REACH[meter] } = hint;
  if (last !== null) {
    const chances = [...chancesOfNumbers(steps, Math.max(1, Math.floor(last)), Math.ceil(last + reach))];
    return meter === 'hours' ? chances : chances.filter(([value]) => !mayBeOtherDistance(value, text));
  }
  const value = Number(LABELLED[meter].exec(text.trim())?.[1]?.replace(/\D/g, ''));
  // Four digits of distance may be a trip's.
  return value >= (meter === 'hours' ? 0 : 10_000) ? [...chancesOfNumbers(steps, value, value)] : [];
}

export function lookOf(
  { steps, text, box }: { steps: readonly Step[]; text: string; box: Box },
  hint: PanelHint,
): Look {
  const chances = chancesOf(steps, text, hint);
  const belief = chances.reduce((sum, [, chance]) => sum + chance, 0);
  // The recogniser leaves some chance to every digit. Squaring keeps those crumbs from adding up to a rival.
  const squares = chances.reduce((sum, [, chance]) => sum + chance ** 2, 0);
  const cast = belief / (belief + DOUBT);
  return {
    text,
    box,
    votes: new Map(chances.map(([value, chance]) => [value, (cast * chance ** 2) / squares])),
  };
}

/** Whether a line is worth more looks. */
export function isLead({ votes }: Look): boolean {
  return [...votes.values()].some((vote) => vote > 0.06);
}

/** What a line that is no lead seems to be: a speed on a dial, a piece of a reading, or a clock or trip meter near one. */
export function kindOfLine(text: string): 'dial' | 'piece' | 'neighbour' | undefined {
  if (/^\D*(?:[12]?\d0\D*)+$|k?m\/[hn]|mph|x ?10/i.test(text)) return 'dial';
  if (/\d[.:]\d/.test(text)) return 'neighbour';
  return /\d{3}/.test(text) ? 'piece' : undefined;
}

/** An hour meter's tenths, where every look that saw any saw the same. */
function tenthsOf(looks: readonly Look[], hours: number): number {
  const pattern = new RegExp(`${hours}[.,](\\d)(?!\\d)`);
  const [tenths, other] = new Set(looks.flatMap(({ text }) => pattern.exec(text)?.[1] ?? []));
  return other === undefined ? Number(tenths ?? 0) : 0;
}

/** The reading that the looks agree on, or null. */
export function chooseMileage(looks: readonly Look[], { meter }: PanelHint): Figure | null {
  const tally = new Map<number, number>();
  for (const { votes } of looks)
    for (const [value, vote] of votes) tally.set(value, vote + (tally.get(value) ?? 0));
  const [value] = [...tally].sort((a, b) => b[1] - a[1])[0] ?? [];
  if (value === undefined) return null;
  const within = (distance: number): number =>
    [...tally].reduce((sum, [other, vote]) => (Math.abs(other - value) <= distance ? sum + vote : sum), 0);
  // A drum that is turning shows two digits at once, and either is right.
  const agreed = within(1);
  const isSure =
    agreed >= Math.max(SURE.votes, SURE.share * within(Infinity), SURE_OF_LAST_DIGIT * within(9));
  if (!isSure) return null;
  const { box } = looks.reduce((best, look) =>
    (look.votes.get(value) ?? 0) > (best.votes.get(value) ?? 0) ? look : best,
  );
  return { value: meter === 'hours' ? (value * 10 + tenthsOf(looks, value)) / 10 : value, box };
}
