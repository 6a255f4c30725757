import type { Pixels, ReceiptHint, ReceiptReading } from '@/domain/reading/reading';
import { chooseReceipt } from '@/domain/reading/receipt';
import type { Glyph } from '@/domain/reading/receipt-text';
import { arrangeRows, directionOf } from './arrange-rows';
import { findLines } from './find-lines';
import type { Networks } from './networks';
import { boxOf, pointOf, wholeOf, type Patch } from './patch';
import { lettersOf, recogniseLine } from './read-line';
import { stretched } from './tones';

export const R = { side: 704, widening: 0.75, log: (_: string): void => {} };

export async function readReceipt(
  networks: Networks,
  photo: Pixels,
  hint: ReceiptHint,
): Promise<ReceiptReading> {
  async function glyphsOf(line: Patch, widening: number): Promise<Glyph[]> {
    const steps = await recogniseLine(networks, photo, line, { tone: stretched, widening });
    return lettersOf(steps, networks.characters).map(({ text, chance, at }) => ({
      text,
      chance,
      box: boxOf({ ...line, ...pointOf(line, (at - 0.5) * line.width, 0), width: line.height * 0.8 }, photo),
    }));
  }
  const lines = await findLines(networks, photo, { part: wholeOf(photo), side: R.side, tone: stretched });
  const printed: Glyph[][] = [];
  for (const row of arrangeRows(lines, directionOf(lines))) {
    const glyphs: Glyph[] = [];
    for (const line of row) {
      const gap = { text: '  ', chance: 1, box: boxOf(line, photo) };
      glyphs.push(...(glyphs.length > 0 ? [gap] : []), ...(await glyphsOf(line, R.widening)));
    }
    printed.push(glyphs);
    R.log(glyphs.map(({ text }) => text).join(''));
    const { reading, isFinal } = chooseReceipt(printed, hint);
    if (isFinal && reading.tax && reading.date) break;
  }
  return chooseReceipt(printed, hint).reading;
}
