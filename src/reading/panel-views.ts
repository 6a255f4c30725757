import type { Pixels } from '@/domain/reading/reading';
import { meanAngle } from './arrange-rows';
import type { Search } from './find-lines';
import { wholeOf, type Patch } from './patch';
import { asTaken, evened, inverted, purest, stretched, type Tone } from './tones';

const SIDE = 640;
/** Past this tilt, in radians, the detector begins to miss lines. */
const STEEP = 0.45;
const FEWEST_LINES = 3;

/** This alone finds nine odometers in ten. */
export function firstSearch(photo: Pixels): Search {
  return { part: wholeOf(photo), side: SIDE, tone: asTaken };
}

/** Where to look next, given the lines that the first search found: closer, with more contrast, and turned. */
export function laterSearches(photo: Pixels, lines: readonly Patch[]): Search[] {
  const whole = wholeOf(photo);
  const middle = {
    part: { ...whole, width: photo.width * 0.6, height: photo.height * 0.6 },
    side: SIDE,
    tone: evened,
  };
  const dim = { part: whole, side: SIDE, tone: evened };
  const size = Math.sqrt(photo.width * photo.height);
  const turned = (angle: number): Search => ({
    part: { ...whole, width: size, height: size, angle },
    side: 576,
    tone: asTaken,
  });

  const steep = lines.filter(({ angle }) => Math.abs(angle) > STEEP);
  if (
    steep.length >= 2 &&
    steep.length > lines.filter(({ width, height }) => width > 1.5 * height).length * 0.7
  ) {
    const tilt = meanAngle(steep, ({ width }) => width);
    const isSideways = Math.abs(tilt) > Math.PI / 2 - STEEP;
    return isSideways ? [turned(-Math.PI / 2), turned(Math.PI / 2), middle] : [turned(tilt), middle, dim];
  }
  return lines.length < FEWEST_LINES ? [dim, middle, turned(-2 * STEEP), turned(2 * STEEP)] : [middle, dim];
}

/** The display that a line is on, with the line at the height that the detector finds best. */
export function searchAround(line: Patch): Search {
  const part = { ...line, width: line.width + 6 * line.height, height: 5 * line.height };
  return { part, side: (26 * part.width) / line.height, tone: evened };
}

/** A way to look at a line: `longer` by some of its heights, `taller` by a factor, and turned by some radians. */
export interface View {
  tone: Tone;
  widening: number;
  longer: number;
  taller: number;
  turn?: number;
}

export const GLANCE: View = { tone: stretched, widening: 1, longer: 0.3, taller: 1 };
export const WIDE_GLANCE: View = { tone: purest, widening: 0.9, longer: 3, taller: 1 };

/** They differ as much as they can, so that they seldom make the same mistake. */
export const VIEWS: readonly View[] = [
  { tone: inverted, widening: 1, longer: 0.8, taller: 0.9 },
  { tone: purest, widening: 0.75, longer: 1, taller: 1 },
  { tone: asTaken, widening: 1.1, longer: 0.6, taller: 1.2 },
  { tone: purest, widening: 1, longer: 0.5, taller: 0.75 },
  { tone: evened, widening: 0.9, longer: 0.8, taller: 1.1 },
  { tone: inverted, widening: 0.8, longer: 0.4, taller: 1.3 },
  { tone: stretched, widening: 0.7, longer: 0.9, taller: 0.85, turn: 0.04 },
  { tone: purest, widening: 1.25, longer: 0.4, taller: 0.9, turn: -0.04 },
  { tone: asTaken, widening: 0.8, longer: 0.3, taller: 1 },
  { tone: inverted, widening: 0.65, longer: 1.2, taller: 1.1 },
];
