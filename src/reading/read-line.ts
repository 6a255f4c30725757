import type { Pixels } from '@/domain/reading/reading';
import { STEP_WIDTH, STRIP_HEIGHT, type Networks } from './networks';
import { cutOut, type Patch } from './patch';
import type { Tone } from './tones';

const WIDEST_STRIP = 1280;

export interface Letter {
  text: string;
  chance: number;
  /** Where it is, as a share of the line's width. */
  at: number;
}

/** The width of the strip that a line is read from, which is what reading it costs. */
function stripWidth(line: Patch, widening: number): number {
  const width = (STRIP_HEIGHT * widening * line.width) / line.height;
  return Math.min(WIDEST_STRIP, Math.max(32, Math.round(width / STEP_WIDTH) * STEP_WIDTH));
}

/** What the recogniser makes of each step along a line. A `widening` under 1 squeezes the line, and is faster. */
export function recogniseLine(
  networks: Networks,
  photo: Pixels,
  line: Patch,
  { tone, widening }: { tone: Tone; widening: number },
): Promise<Float32Array[]> {
  return networks.recognise(tone(cutOut(photo, line, stripWidth(line, widening), STRIP_HEIGHT)));
}

/** The likeliest character of each step. One that lasts several steps counts once. */
export function lettersOf(steps: readonly Float32Array[], characters: readonly string[]): Letter[] {
  const letters: Letter[] = [];
  let before = 0;
  for (const [step, chances] of steps.entries()) {
    let [best, chance] = [0, 0];
    for (let index = 0; index < chances.length; index++)
      if ((chances[index] ?? 0) > chance) [best, chance] = [index, chances[index] ?? 0];
    const last = letters.at(-1);
    if (best > 0 && best !== before)
      letters.push({ text: characters[best] ?? '', chance, at: (step + 0.5) / steps.length });
    else if (best > 0 && last) last.chance = Math.max(last.chance, chance);
    before = best;
  }
  return letters;
}
