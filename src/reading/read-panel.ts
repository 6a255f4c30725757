import { stepOf } from '@/domain/reading/digit-strip';
import { chooseMileage, isLead, kindOfLine, lookOf, type Look } from '@/domain/reading/odometer';
import type { Figure, PanelHint, PanelReading, Pixels } from '@/domain/reading/reading';
import { findLines } from './find-lines';
import { metered, type Networks } from './networks';
import {
  firstSearch,
  GLANCE,
  laterSearches,
  searchAround,
  VIEWS,
  WIDE_GLANCE,
  type View,
} from './panel-views';
import { boxOf, holds, type Patch } from './patch';
import { lettersOf, recogniseLine } from './read-line';

/** After how many passes of the detector no more of each kind of work starts. What is nearest an answer goes on longest. */
const BUDGET = { search: 1.9, glance: 2.4, study: 2.7 };
const MOST_GLANCES = 5;
/** A line that shows no reading in this many views was badly cut out, or is something else. */
const MOST_MISSES = 3;
/** How many times wider than high an odometer is at the least, and a speed on a dial at the most. */
const SHAPE = { odometer: 1.7, speed: 2.5 };

/** Finds the lines that may be the odometer, and looks at each in more ways until the looks agree. */
export async function readPanel(all: Networks, photo: Pixels, hint: PanelHint): Promise<PanelReading> {
  const networks = metered(all, photo);
  const indexes = new Map(networks.characters.map((character, index) => [character, index]));
  const looks: Look[] = [];
  const glanced = new Map<Patch, ReturnType<typeof kindOfLine>>();
  const canGoOn = (): boolean => networks.spent() < BUDGET.glance;

  async function look(line: Patch, { tone, widening, longer, taller, turn = 0 }: View): Promise<Look> {
    const width = line.width + longer * line.height;
    const seen = { ...line, width, height: line.height * taller, angle: line.angle + turn };
    const chances = await recogniseLine(networks, photo, seen, { tone, widening: widening * taller });
    const steps = chances.map((step) => stepOf((character) => step[indexes.get(character) ?? -1] ?? 0));
    const letters = lettersOf(chances, networks.characters);
    const box = boxOf({ ...line, width }, photo);
    const found = lookOf({ steps, text: letters.map(({ text }) => text).join(''), box }, hint);
    looks.push(found);
    return found;
  }

  async function study(line: Patch): Promise<Figure | null> {
    let misses = 0;
    for (const view of VIEWS) {
      if (networks.spent() > BUDGET.study || misses >= MOST_MISSES) break;
      if (!isLead(await look(line, view))) misses++;
      const mileage = chooseMileage(looks, hint);
      if (mileage) return mileage;
    }
    return null;
  }

  /** Not if it was glanced at already, or is shaped like the speeds that were. */
  function isWorthAGlance(line: Patch): boolean {
    const isAsHigh = (other: Patch): boolean => Math.abs(other.height / line.height - 1) < 0.2;
    const isSame = (other: Patch): boolean =>
      holds(other, line) && isAsHigh(other) && Math.abs(other.width - line.width) < line.height / 2;
    const dial = [...glanced.keys()].filter((other) => glanced.get(other) === 'dial');
    const isSpeed = line.width < SHAPE.speed * line.height && dial.filter(isAsHigh).length >= 2;
    const isOnDial = dial.some((other) => holds(other, line) && line.width < 1.3 * other.width);
    return (
      line.width > SHAPE.odometer * line.height && !isSpeed && !isOnDial && ![...glanced.keys()].some(isSame)
    );
  }

  /** Glances at the widest lines until one is a lead, and studies it. */
  async function glanceAt(lines: Patch[], most: number): Promise<Figure | null> {
    const limit = glanced.size + most;
    for (const line of lines.toSorted((a, b) => b.width - a.width)) {
      if (!canGoOn() || glanced.size >= limit || !isWorthAGlance(line)) continue;
      const glance = await look(line, GLANCE);
      glanced.set(line, isLead(glance) ? 'piece' : kindOfLine(glance.text));
      if (isLead(glance)) return study(line);
    }
    return null;
  }

  /** The detector may have found only a piece of the number, or only the clock beside it. */
  async function lookAround(line: Patch): Promise<Figure | null> {
    if (glanced.get(line) === 'piece' && isLead(await look(line, WIDE_GLANCE)))
      return study({ ...line, width: line.width + 2 * line.height });
    return glanceAt(await findLines(networks, photo, searchAround(line)), 2);
  }

  async function search(lines: Patch[]): Promise<Figure | null> {
    let mileage = await glanceAt(lines, MOST_GLANCES);
    const ofKind = (kind: string): Patch[] => lines.filter((line) => glanced.get(line) === kind);
    for (const line of [...ofKind('piece').reverse(), ...ofKind('neighbour')].slice(0, 2))
      if (!mileage && canGoOn()) mileage = await lookAround(line);
    return mileage;
  }

  const lines = await findLines(networks, photo, firstSearch(photo));
  let mileage = await search(lines);
  for (const later of laterSearches(photo, lines))
    if (!mileage && networks.spent() < BUDGET.search)
      mileage = await search(await findLines(networks, photo, later));
  return { mileage };
}
