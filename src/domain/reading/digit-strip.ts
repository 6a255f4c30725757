/*
 * The recogniser does not give a text, but the chance of every character at each step along a line. So any number can be
 * asked about: how likely is it that the line holds it? That finds a number whose faint digit lost narrowly to another.
 */

/** The chances at one step. They add up to 1. */
export interface Step {
  /** Of 0 to 9. */
  digits: number[];
  /** Of no new character. */
  nothing: number;
  space: number;
  /** Of a point or a comma. */
  mark: number;
  /** Of a letter that begins a meter's unit or ends its caption. */
  label: number;
  other: number;
}

/** Letters that a display's digits are taken for. */
const LOOK_ALIKES = ['OoD', 'IlT|i]', 'Zz', '', '', 'Ss', 'bG', '', 'B', 'gq'];
/** How much of a look-alike's chance goes to its digit. */
const LIKENESS = 0.3;

/** The characters that `stepOf` asks about. All others are alike to it. */
const KINDS = { space: ' ', mark: ".,'，·", label: 'kKmMhH' };

export function stepOf(chanceOf: (character: string) => number): Step {
  const sumOf = (characters: string): number => [...characters].reduce((sum, one) => sum + chanceOf(one), 0);
  const digits = LOOK_ALIKES.map((letters, digit) => chanceOf(String(digit)) + LIKENESS * sumOf(letters));
  const [nothing, space, mark, label] = [
    chanceOf(''),
    sumOf(KINDS.space),
    sumOf(KINDS.mark),
    sumOf(KINDS.label),
  ];
  const known = digits.reduce((sum, chance) => sum + chance, nothing + space + mark + label);
  return { digits, nothing, space, mark, label, other: Math.max(0, 1 - known) };
}

/** What a stray digit beside a number leaves of its chance. A gear or an arrow reads as one, and so do tenths. */
const AFTER_DIGIT = 0.6;
const BEFORE_DIGIT = 0.5;
/** A number this long is no speed, clock or range. A shorter one needs zeros before it or a unit after it. */
const TELLING_LENGTH = 5;
const NEGLIGIBLE = 1e-5;

const nonZero = ({ digits }: Step): number => digits.reduce((sum, chance) => sum + chance, -(digits[0] ?? 0));

/** For each step, how well what comes before it suits the start of a number. */
function startsOf(steps: readonly Step[]): { free: number; padded: number }[] {
  let [clear, padded] = [1, 0];
  return steps.map((step) => {
    const start = { free: clear + padded + AFTER_DIGIT * Math.max(0, 1 - clear - padded), padded };
    padded = padded * step.nothing + (clear + padded) * (step.digits[0] ?? 0);
    clear = clear * step.nothing + step.space + step.mark + step.label + step.other;
    return start;
  });
}

/** For each step, how well what comes after it suits the end of a number. */
function endsOf(steps: readonly Step[]): { free: number; labelled: number }[] {
  let [clear, labelled, tenthsLabelled] = [1, 0, 0];
  return steps
    .toReversed()
    .map((step) => {
      const end = { free: clear + BEFORE_DIGIT * (1 - clear), labelled };
      const digit = nonZero(step) + (step.digits[0] ?? 0);
      const gap = step.nothing + step.space;
      [labelled, tenthsLabelled] = [
        labelled * gap + step.label + step.mark * tenthsLabelled,
        tenthsLabelled * (gap + digit) + digit * labelled,
      ];
      clear = clear * step.nothing + step.space + step.mark + step.label + step.other;
      return end;
    })
    .reverse();
}

/** The chance that a line holds each whole number from `least` to `most`. Those with next to none are left out. */
export function chancesOfNumbers(steps: readonly Step[], least: number, most: number): Map<number, number> {
  const found = new Map<number, number>();
  const [starts, ends] = [startsOf(steps), endsOf(steps)];

  /** `on` and `past` hold, for each step, the chance of being on the last digit of `prefix`, and of being past it. */
  function extend(
    prefix: number,
    left: number,
    entries: (digit: number) => number[],
    close: (at: number) => number,
  ): void {
    for (let digit = prefix === 0 ? 1 : 0; digit <= 9; digit++) {
      const value = prefix * 10 + digit;
      const scale = 10 ** (left - 1);
      if ((value + 1) * scale <= least || value * scale > most) continue;
      const entry = entries(digit);
      const [on, past]: [number[], number[]] = [[], []];
      for (const [at, step] of steps.entries()) {
        // Segments leave a gap before a 1 anywhere, but a mark belongs only before a group of three.
        const gap = step.nothing + step.space + ((left - 1) % 3 === 0 ? step.mark : step.mark * 0.05);
        on[at] = ((entry[at] ?? 0) + (on[at - 1] ?? 0)) * (step.digits[digit] ?? 0);
        past[at] = ((on[at - 1] ?? 0) + (past[at - 1] ?? 0)) * gap;
      }
      if (Math.max(...on) < NEGLIGIBLE) continue;
      if (left > 1) {
        const next = (following: number): number[] =>
          steps.map((_, at) => (past[at - 1] ?? 0) + (following === digit ? 0 : (on[at - 1] ?? 0)));
        extend(value, left - 1, next, close);
      } else {
        const chance = Math.min(1, Math.max(...on.map((one, at) => one * close(at))));
        if (chance > (found.get(value) ?? NEGLIGIBLE)) found.set(value, chance);
      }
    }
  }

  const free = starts.map((start) => start.free);
  const padded = starts.map((start) => start.padded);
  for (let length = String(least).length; length <= String(most).length; length++) {
    const isTelling = length >= TELLING_LENGTH;
    extend(
      0,
      length,
      () => (isTelling ? free : padded),
      (at) => ends[at]?.free ?? 0,
    );
    if (!isTelling)
      extend(
        0,
        length,
        () => free,
        (at) => ends[at]?.labelled ?? 0,
      );
  }
  return found;
}
