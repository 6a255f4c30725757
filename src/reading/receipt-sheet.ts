import type { Figure, Pixels } from '@/domain/reading/reading';
import type { Glyph } from '@/domain/reading/receipt-text';
import { boxOf, holds, offsetIn, pointOf, type Patch } from './patch';
import { clarityOf, type ReadLine } from './receipt-page';

/** A sum or a quantity, but not a date. */
const FIGURE = /(?<![\d.,/-])\d+(?:[.,]\d{3})* ?[.,] ?\d{2,6}(?![\d.,/])|[$¥￥] ?\d/;
const DOUBTFUL = 0.9;

/** The lines of a receipt, and what has been read of them so far. */
export interface Sheet {
  read(line: Patch): Promise<void>;
  /** Reads a line again with care, once, and keeps the clearer reading. */
  reread(line: Patch): Promise<void>;
  isRead(lines: readonly Patch[]): boolean;
  hasFigure(lines: readonly Patch[]): boolean;
  /** Those with an uncertain digit that have not been read again, the worst first. */
  doubtful(lines: readonly Patch[]): Patch[];
  /** Whether a careful reading of a text's place gives the same digits. */
  confirms(text: Figure<string>): Promise<boolean>;
  /** Every row, with what is unread left blank. */
  printed(): Glyph[][];
}

const textOf = (glyphs: readonly Glyph[] = []): string => glyphs.map(({ text }) => text).join('');
const digitsOf = (text: string): string => text.replace(/\D/g, '');

export function sheetOf(rows: readonly Patch[][], photo: Pixels, readLine: ReadLine): Sheet {
  const glyphsOf = new Map<Patch, Glyph[]>();
  const reread = new Set<Patch>();
  const certaintyOf = (line: Patch): number =>
    Math.min(
      1,
      ...(glyphsOf.get(line) ?? []).filter(({ text }) => /\d/.test(text)).map(({ chance }) => chance),
    );

  return {
    async read(line) {
      if (!glyphsOf.has(line)) glyphsOf.set(line, await readLine(line, 'quick'));
    },
    async reread(line) {
      reread.add(line);
      const glyphs = await readLine(line, 'careful');
      if (clarityOf(glyphs) > clarityOf(glyphsOf.get(line) ?? [])) glyphsOf.set(line, glyphs);
    },
    isRead: (lines) => lines.every((line) => glyphsOf.has(line)),
    hasFigure: (lines) => lines.some((line) => FIGURE.test(textOf(glyphsOf.get(line)))),
    doubtful: (lines) =>
      lines
        .filter((line) => !reread.has(line) && certaintyOf(line) < DOUBTFUL)
        .sort((a, b) => certaintyOf(a) - certaintyOf(b)),
    async confirms({ value, box }) {
      const centre = {
        x: (box.left + box.width / 2) * photo.width,
        y: (box.top + box.height / 2) * photo.height,
      };
      const offOf = (line: Patch): number => Math.abs(offsetIn(line, centre).down);
      const [line] = [...glyphsOf.keys()]
        .filter((one) => holds(one, centre))
        .sort((a, b) => offOf(a) - offOf(b));
      if (!line) return false;
      const width = Math.max(box.width * photo.width, box.height * photo.height);
      const place = { ...line, ...pointOf(line, offsetIn(line, centre).along, 0), width };
      const words = textOf(await readLine(place, 'careful')).replace(/ ?- ?/g, '-');
      return words.split(/[ .:]/).some((word) => digitsOf(word) === digitsOf(value));
    },
    printed: () =>
      rows.map((row) =>
        row.flatMap((line, at) => [
          ...(at > 0 ? [{ text: '  ', chance: 1, box: boxOf(line, photo) }] : []),
          ...(glyphsOf.get(line) ?? []),
        ]),
      ),
  };
}
