import type { Pixels } from '@/domain/reading/reading';
import type { Glyph } from '@/domain/reading/receipt-text';
import { arrangeRows, directionOf } from './arrange-rows';
import { findLines } from './find-lines';
import { STEP_WIDTH, STRIP_HEIGHT, type Networks } from './networks';
import { boxOf, offsetIn, pointOf, wholeOf, type Patch } from './patch';
import { lettersOf, recogniseLine } from './read-line';
import { evened, stretched } from './tones';

/** The first look is at about this many pixels, so that a long scan is seen larger than a photo. */
const FIRST_PIXELS = 640 * 480;
const LONGEST_SIDE = 960;
/** The heights of a line, in the detector's pixels, under which rows run together, and at which they are best found. */
const LINE_HEIGHT = { least: 11, best: 16 };
const MOST_PIXELS = 800 * 600;
const FEWEST_LINES = 6;
const CLEAR = 0.9;

/** How many of the recogniser's steps a character gets. Under two, it takes a doubled digit for one. */
const STEPS = { quick: 2.1, careful: 3.2 };

/** Reads a line of a receipt: squeezed as far as its print allows, which is faster, or with care. */
export type ReadLine = (line: Patch, pace: keyof typeof STEPS) => Promise<Glyph[]>;

export function lineReader(networks: Networks, photo: Pixels): ReadLine {
  /** The widths of a character in the lines read so far, in pixels of the photo. */
  const pitches: number[] = [];
  return async (found, pace) => {
    const line = pace === 'careful' ? { ...found, width: found.width + found.height / 2 } : found;
    const pitch = pitches.toSorted((a, b) => a - b)[Math.floor(pitches.length / 3)] ?? 0.4 * line.height;
    const widening = Math.min(
      1.6,
      Math.max(0.6, (STEPS[pace] * STEP_WIDTH * line.height) / (STRIP_HEIGHT * pitch)),
    );
    const steps = await recogniseLine(networks, photo, line, { tone: stretched, widening });
    const letters = lettersOf(steps, networks.characters);
    const glyphs = letters.map(({ text, chance, at }) => ({
      text,
      chance,
      box: boxOf({ ...line, ...pointOf(line, (at - 0.5) * line.width, 0), width: line.height * 0.8 }, photo),
    }));
    const isLatin = glyphs.length >= 5 && glyphs.every(({ text }) => text <= 'z');
    if (isLatin && clarityOf(glyphs) > CLEAR) pitches.push(line.width / (glyphs.length + 1));
    return glyphs;
  };
}

export function clarityOf(glyphs: readonly Glyph[]): number {
  return glyphs.reduce((sum, { chance }) => sum + chance, 0) / Math.max(1, glyphs.length);
}

/** The part of the photo that holds these lines, turned as they are. */
function printedPart(lines: readonly Patch[], margin: number): Patch {
  const page = { x: 0, y: 0, width: 0, height: 0, angle: directionOf(lines) };
  const ends = lines.flatMap((line) =>
    [-0.5, 0.5].map((end) => offsetIn(page, pointOf(line, end * line.width, 0))),
  );
  const [alongs, downs] = [ends.map(({ along }) => along), ends.map(({ down }) => down)];
  const [left, right, top, bottom] = [
    Math.min(...alongs),
    Math.max(...alongs),
    Math.min(...downs),
    Math.max(...downs),
  ];
  const centre = pointOf(page, (left + right) / 2, (top + bottom) / 2);
  return { ...page, ...centre, width: right - left + 2 * margin, height: bottom - top + 2 * margin };
}

/** Looks again where the first look found next to nothing, or print too small to part into rows. */
async function findPrint(networks: Networks, photo: Pixels): Promise<Patch[]> {
  const whole = wholeOf(photo);
  const longest = Math.max(photo.width, photo.height);
  const side = Math.min(LONGEST_SIDE, longest * Math.sqrt(FIRST_PIXELS / (photo.width * photo.height)));
  const lines = await findLines(networks, photo, { part: whole, side, tone: stretched });
  if (lines.length < FEWEST_LINES)
    return findLines(networks, photo, { part: whole, side: LONGEST_SIDE, tone: evened });
  const height = lines.map((line) => line.height).sort((a, b) => a - b)[lines.length >> 1] ?? 0;
  if ((height * side) / longest >= LINE_HEIGHT.least) return lines;
  const part = printedPart(lines, 4 * height);
  const scale = Math.min(LINE_HEIGHT.best / height, Math.sqrt(MOST_PIXELS / (part.width * part.height)));
  return findLines(networks, photo, {
    part,
    side: scale * Math.max(part.width, part.height),
    tone: stretched,
  });
}

/** A receipt's lines in rows from its top, whichever way up it was photographed. */
export async function findRows(networks: Networks, photo: Pixels, readLine: ReadLine): Promise<Patch[][]> {
  const lines = await findPrint(networks, photo);
  const direction = directionOf(lines);
  const rows = arrangeRows(lines, direction);
  const samples = rows.flat().filter(({ width, height }) => width > 3 * height && width < 8 * height);
  let lead = 0;
  for (const line of samples.slice(0, 3)) {
    const upright = clarityOf(await readLine(line, 'quick'));
    if (upright > CLEAR && Math.abs(direction) < Math.PI / 4) return rows;
    lead += upright - clarityOf(await readLine({ ...line, angle: line.angle + Math.PI }, 'quick'));
    if (Math.abs(lead) > 0.2) break;
  }
  return lead >= 0 ? rows : arrangeRows(lines, direction + Math.PI);
}
