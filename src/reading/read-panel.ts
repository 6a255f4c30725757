import { stepOf } from '@/domain/reading/digit-strip';
import { chooseMileage, votesOf, type Look } from '@/domain/reading/odometer';
import type { PanelHint, PanelReading, Pixels } from '@/domain/reading/reading';
import { findLines } from './find-lines';
import type { Networks } from './networks';
import { boxOf, wholeOf, type Patch } from './patch';
import { lettersOf, recogniseLine } from './read-line';
import { asTaken, evened, inverted, stretched, type Tone } from './tones';

export async function readPanel(networks: Networks, photo: Pixels, hint: PanelHint): Promise<PanelReading> {
  const looks: Look[] = [];
  async function look(line: Patch, tone: Tone, widening: number): Promise<Look> {
    const chances = await recogniseLine(networks, photo, line, { tone, widening });
    const steps = chances.map((step) =>
      stepOf((character) => step[networks.characters.indexOf(character)] ?? 0),
    );
    const text = lettersOf(chances, networks.characters)
      .map((letter) => letter.text)
      .join('');
    const seen = { steps, text, box: boxOf(line, photo) };
    looks.push(seen);
    return seen;
  }
  for (const tone of [asTaken, evened]) {
    const lines = await findLines(networks, photo, { part: wholeOf(photo), side: 640, tone });
    for (const line of lines
      .filter(({ width, height }) => width > 1.9 * height)
      .sort((a, b) => b.width - a.width)
      .slice(0, 8)) {
      const votes = votesOf(await look(line, stretched, 1), hint);
      if (![...votes.values()].some((vote) => vote > 0.05)) continue;
      await look(line, inverted, 1.3);
      await look({ ...line, width: line.width + line.height / 2 }, asTaken, 1.3);
      const mileage = chooseMileage(looks, hint);
      if (mileage) return { mileage };
    }
  }
  return { mileage: null };
}
