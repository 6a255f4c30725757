import sharp from 'sharp';
import type { Random } from '@server/demo/random';

const [WIDTH, HEIGHT] = [1200, 1600];
const PAPER = { width: 760, margin: 36, letter: 30 };
const FONTS = ['Liberation Mono', 'DejaVu Sans Mono', 'Liberation Sans Narrow', 'Liberation Sans'] as const;

/** The rows of a layout on flat paper, as one grey byte a pixel. */
async function print(rows: readonly string[], random: Random): Promise<{ data: Buffer; height: number }> {
  const { width, margin, letter } = PAPER;
  const leading = random.between(1.2, 1.55);
  let y = margin;
  const texts = rows.flatMap((row) => {
    const size = row.startsWith('!') ? letter * 1.3 : letter;
    const cells = row.replace(/^[!^]+/, '').split('\t');
    y += size * leading;
    return cells.map((cell, at) => {
      const right = width - margin - (cells.length - 1 - at) * 170 + (cells.length > 3 && at === 1 ? -25 : 0);
      const [x, anchor] = /^!?\^/.test(row)
        ? [width / 2, 'middle']
        : at === 0
          ? [margin, 'start']
          : [right, 'end'];
      return `<text x="${x}" y="${y}" font-size="${size}" text-anchor="${anchor}">${cell}</text>`;
    });
  });
  const height = Math.round(y + 2 * margin);
  const font = `font-family="${random.pick(FONTS)}, Noto Sans CJK SC" font-weight="${random.chance(0.3) ? 700 : 400}"`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" ${font}>
    <rect width="100%" height="100%" fill="#fff"/>${texts.join('')}</svg>`;
  return { data: await sharp(Buffer.from(svg)).extractChannel(0).raw().toBuffer(), height };
}

/** A receipt as a driver's phone sees it: faded, creased, tilted, in perspective, partly in shade, blurred and grainy. */
export async function photograph(rows: readonly string[], random: Random): Promise<Buffer> {
  const paper = await print(rows, random);
  const { between } = random;
  const scale = Math.min(WIDTH / PAPER.width, HEIGHT / paper.height) * between(0.6, 0.88);
  const [tilt, lean, ink] = [between(-0.2, 0.2), between(-0.15, 0.15) / HEIGHT, between(0.5, 0.9)];
  const wave = (least: number, most: number): ((x: number, y: number) => number) => {
    const [direction, length, phase] = [between(0, Math.PI), between(least, most), between(0, 7)];
    const [across, down] = [Math.cos(direction) / length, Math.sin(direction) / length];
    return (x, y) => Math.sin(x * across + y * down + phase);
  };
  const creases = Array.from({ length: 4 }, () => ({ fold: wave(50, 200), depth: between(-7, 7) }));
  const [shadow, shade, table] = [wave(300, 600), between(0.1, 0.55), between(30, 150)];
  const paperAt = (x: number, y: number): number => paper.data[y * PAPER.width + x] ?? 255;

  const photo = Buffer.alloc(WIDTH * HEIGHT);
  for (let at = 0; at < photo.length; at++) {
    const [across, down] = [(at % WIDTH) - WIDTH / 2, Math.floor(at / WIDTH) - HEIGHT / 2];
    const zoom = scale * (1 + lean * down);
    let x = (across * Math.cos(tilt) + down * Math.sin(tilt)) / zoom + PAPER.width / 2;
    let y = (down * Math.cos(tilt) - across * Math.sin(tilt)) / zoom + paper.height / 2;
    let light = 1 - shade / (1 + Math.exp(-25 * shadow(across, down)));
    for (const { fold, depth } of creases) {
      const side = fold(across, down);
      x += (Math.abs(side) * depth) / 2;
      y += Math.abs(side) * depth;
      light *= 1 - (side > 0 ? Math.abs(depth) * (1 - side) : 0) / 60;
    }
    const [left, top] = [Math.floor(x), Math.floor(y)];
    const rowAt = (row: number): number =>
      paperAt(left, row) * (left + 1 - x) + paperAt(left + 1, row) * (x - left);
    const isPaper = left >= 0 && left < PAPER.width - 1 && top >= 0 && top < paper.height - 1;
    const level = isPaper
      ? 240 - ink * 0.9 * (255 - rowAt(top) * (top + 1 - y) - rowAt(top + 1) * (y - top))
      : table;
    photo[at] = Math.max(0, level * light + between(-12, 12));
  }
  return sharp(photo, { raw: { width: WIDTH, height: HEIGHT, channels: 1 } })
    .blur(between(0.5, 2))
    .jpeg({ quality: 70 })
    .toBuffer();
}
