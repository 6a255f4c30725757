import { offsetIn, pointOf, type Patch } from './patch';

/** A line this many times longer than high shows the direction of the print. */
const LONG = 4;

/** The mean direction of lines, each by its weight. A line has no front, so opposite directions are the same. */
export function meanAngle(lines: readonly Patch[], weightOf: (line: Patch) => number): number {
  const sumOf = (wave: (angle: number) => number): number =>
    lines.reduce((sum, line) => sum + weightOf(line) * wave(2 * line.angle), 0);
  return Math.atan2(sumOf(Math.sin), sumOf(Math.cos)) / 2;
}

const isLong = ({ width, height }: Patch): boolean => width > LONG * height;

/** The direction in which the print runs, or its opposite. */
export function directionOf(lines: readonly Patch[]): number {
  return meanAngle(lines.filter(isLong), ({ width }) => width);
}

/** Turns a line to run with its long neighbours, since paper bends and a short line's own direction is rough. */
function aligned(line: Patch, long: readonly Patch[], direction: number): Patch {
  const nearness = (other: Patch): number =>
    other.width / (2 * line.height + Math.hypot(other.x - line.x, other.y - line.y)) ** 3;
  const own = isLong(line) || long.length === 0 ? line.angle : meanAngle(long, nearness);
  const angle = own + Math.PI * Math.round((direction - own) / Math.PI);
  const isAcross = Math.abs(Math.sin(angle - line.angle)) > Math.SQRT1_2;
  return isAcross ? { ...line, angle, width: line.height, height: line.width } : { ...line, angle };
}

/** Joins the neighbours that all but touch. The detector breaks up large print, even inside a number. */
function joined(row: readonly Patch[]): Patch[] {
  const lines: Patch[] = [];
  for (const line of row) {
    const last = lines.at(-1);
    const { along, down } = offsetIn(last ?? line, line);
    if (!last || along - (last.width + line.width) / 2 > 0.4 * Math.max(last.height, line.height)) {
      lines.push(line);
      continue;
    }
    const [left, right] = [-last.width / 2, Math.max(last.width / 2, along + line.width / 2)];
    const share = line.width / (last.width + line.width);
    const centre = pointOf(last, (left + right) / 2, down * share);
    lines[lines.length - 1] = {
      ...last,
      ...centre,
      width: right - left,
      height: Math.max(last.height, line.height),
    };
  }
  return lines;
}

/** Puts the lines that were found into rows, from the top, each from the left. */
export function arrangeRows(found: readonly Patch[], direction: number): Patch[][] {
  const page = { x: 0, y: 0, width: 0, height: 0, angle: direction };
  const upright = found.filter((line) => !isLong(line) || Math.abs(Math.sin(line.angle - direction)) < 0.4);
  const long = upright.filter(isLong);
  const lines = upright.map((line) => aligned(line, long, direction));

  const links = lines.flatMap((left) =>
    lines.flatMap((right) => {
      const { along, down } = offsetIn({ ...left, angle: (left.angle + right.angle) / 2 }, right);
      const height = (left.height + right.height) / 2;
      const gap = along - (left.width + right.width) / 2;
      const follows = along > 0 && gap > -1.5 * height && Math.abs(down) < 0.55 * height;
      return follows ? [{ left, right, distance: gap + 10 * Math.abs(down) }] : [];
    }),
  );
  const [next, followers] = [new Map<Patch, Patch>(), new Set<Patch>()];
  for (const { left, right } of links.sort((a, b) => a.distance - b.distance)) {
    if (next.has(left) || followers.has(right)) continue;
    next.set(left, right);
    followers.add(right);
  }

  const rowFrom = (line: Patch | undefined): Patch[] => (line ? [line, ...rowFrom(next.get(line))] : []);
  const depthOf = (row: Patch[]): number =>
    row.reduce((sum, line) => sum + offsetIn(page, line).down, 0) / row.length;
  return lines
    .filter((line) => !followers.has(line))
    .map((first) => joined(rowFrom(first)))
    .sort((a, b) => depthOf(a) - depthOf(b));
}
