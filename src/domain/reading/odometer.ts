import { chancesOfNumbers, type Step } from './digit-strip';
import type { Box, Figure, PanelHint } from './reading';

/** One look at one line of a panel. A line is looked at in several ways, and a figure is sure when they agree. */
export interface Look {
  steps: Step[];
  /** The likeliest text. */
  text: string;
  box: Box;
}

export const P = { doubt: 0.05, votes: 2.4, share: 0.85 };
const REACH = { distance: 1500, hours: 500 };
/** What is asked about when there is no last reading. */
const ANY = { least: 10_000, most: 999_999 };

function rangeOf({ last, meter, reach = REACH[meter] }: PanelHint): { least: number; most: number } {
  return last === null ? ANY : { least: Math.max(1, Math.floor(last)), most: Math.ceil(last + reach) };
}

/** A look's one vote, shared among the readings that the hint allows. It keeps back what it doubts. */
export function votesOf({ steps }: Look, hint: PanelHint): Map<number, number> {
  const { least, most } = rangeOf(hint);
  const chances = [...chancesOfNumbers(steps, least, most)];
  const all = chances.reduce((sum, [, chance]) => sum + chance, P.doubt);
  return new Map(chances.map(([value, chance]) => [value, chance / all]));
}

/** The reading that the looks agree on, or null. */
export function chooseMileage(looks: readonly Look[], hint: PanelHint): Figure | null {
  const ballots = looks.map((look) => ({ look, votes: votesOf(look, hint) }));
  const tally = new Map<number, number>();
  for (const { votes } of ballots)
    for (const [value, vote] of votes) tally.set(value, vote + (tally.get(value) ?? 0));
  const [value] = [...tally].sort((a, b) => b[1] - a[1])[0] ?? [];
  if (value === undefined) return null;
  // A drum that is turning shows two digits at once, and either is right.
  const agreed = [value - 1, value, value + 1].reduce((sum, near) => sum + (tally.get(near) ?? 0), 0);
  const cast = [...tally.values()].reduce((sum, vote) => sum + vote, 0);
  if (agreed < P.votes || agreed < P.share * cast) return null;
  const clearest = ballots.reduce((best, one) =>
    (one.votes.get(value) ?? 0) > (best.votes.get(value) ?? 0) ? one : best,
  );
  return { value, box: clearest.look.box };
}
