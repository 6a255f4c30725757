import type { FuelReport } from '@/domain/fuel/report';
import { measuresFor } from '@/domain/fuel/shown-measures';
import { initialsOf } from '@/domain/initials';
import { businesses } from '@/resources/businesses';
import { findRow } from '@server/crud/read';
import type { Reader } from '@server/crud/reader';
import { businessRows } from '@server/crud/rows';
import { measureColumns } from '@server/modules/fuel-reports/columns';
import { measuresShown, type Figure, type Wording } from '@server/modules/fuel-reports/wording';
import { photoIdOf } from '@server/platform/photos/photos';
import { COLORS, CONTENT_WIDTH, type Block, type Shape } from './document';
import { line, note, numberWriter } from './parts';

const LOGO = { x: 0, y: 0, width: 44, height: 44 };
const BESIDE_LOGO = { x: 56, width: CONTENT_WIDTH - 56 };
const TILES_PER_ROW = 4;
const GAP = 8;
const TILE_WIDTH = (CONTENT_WIDTH + GAP) / TILES_PER_ROW - GAP;
const KEY_HEIGHT = 46;
const ROW_HEIGHT = 30;

interface Letterhead {
  name: string;
  details: string;
  logo: Uint8Array | undefined;
}

export async function findLetterhead(reader: Reader): Promise<Letterhead> {
  const { id, name } = reader.actor.business;
  const row = await findRow(reader, businesses, businessRows(reader, businesses), id);
  return {
    name,
    details: [row?.legalName, row?.taxId].filter(Boolean).join(' – '),
    logo: typeof row?.image === 'string' ? await reader.services.photos.get(photoIdOf(row.image)) : undefined,
  };
}

function logoShapes({ name, logo }: Letterhead): Shape[] {
  if (logo) return [{ kind: 'picture', ...LOGO, jpeg: logo }];
  const place = { x: LOGO.width / 2, y: 28, width: LOGO.width - 8, align: 'center' } as const;
  return [
    { kind: 'box', ...LOGO, radius: 8, color: COLORS.accent },
    line(initialsOf(name), { ...place, size: 16, bold: true, color: '#ffffff' }),
  ];
}

export function letterheadBlock(
  letterhead: Letterhead,
  words: Record<'title' | 'period' | 'coverage' | 'generated', string>,
): Block {
  const right = { x: CONTENT_WIDTH, align: 'right' } as const;
  const small = { size: 8.5, color: COLORS.muted };
  const shapes: Shape[] = [
    ...logoShapes(letterhead),
    line(letterhead.name, { ...BESIDE_LOGO, y: 20, size: 14, bold: true }),
    line(letterhead.details, { ...BESIDE_LOGO, ...small, y: 35 }),
    { kind: 'box', x: 0, y: 55, width: CONTENT_WIDTH, height: 1.2, color: COLORS.accent },
    line(words.title, { y: 84, size: 19, bold: true, width: 280 }),
    line(words.period, { ...right, y: 84, size: 13, bold: true, color: COLORS.accent, width: 230 }),
    line(words.coverage, { ...small, y: 101, width: CONTENT_WIDTH - 140 }),
    line(words.generated, { ...right, ...small, y: 101, width: 130 }),
  ];
  return { kind: 'drawing', height: 116, shapes };
}

/** Figures four to a row, the first row of them large. */
export function tileBlock(
  tiles: { figure: Figure; value: number | null }[],
  { t, language }: Wording,
): Block {
  const shapes = tiles.flatMap(({ figure: { label, unit, decimals }, value }, index): Shape[] => {
    const text =
      value === null ? t('dashboard.noData') : `${numberWriter(language, decimals)(value)} ${unit}`;
    const row = Math.floor(index / TILES_PER_ROW);
    const x = (index % TILES_PER_ROW) * (TILE_WIDTH + GAP);
    const y = row === 0 ? 0 : KEY_HEIGHT + (row - 1) * ROW_HEIGHT;
    const inside = { x: x + GAP, width: TILE_WIDTH - 2 * GAP };
    const tile: Shape = {
      kind: 'box',
      x,
      y,
      width: TILE_WIDTH,
      height: KEY_HEIGHT,
      radius: 5,
      color: COLORS.wash,
    };
    return [
      ...(row === 0 ? [tile] : []),
      line(label, { ...inside, y: y + 16, size: 7.5, color: COLORS.muted }),
      line(text, {
        ...inside,
        bold: true,
        ...(row === 0 ? { y: 35, size: 13.5 } : { y: y + 29, size: 9.5 }),
      }),
    ];
  });
  const height = KEY_HEIGHT + (Math.ceil(tiles.length / TILES_PER_ROW) - 1) * ROW_HEIGHT + 2;
  return { kind: 'drawing', height, shapes };
}

/** Every measure that the report has, and what its carbon footprint leaves out. */
export function totalsBlocks({ totals }: FuelReport, wording: Wording): Block[] {
  const { t, language, figures } = wording;
  const shown = measuresShown(totals, wording);
  const leading = (['cost', 'fuelBought', 'distance', 'economy'] as const)
    .map((name) => measuresFor(totals, name)[0])
    .filter((name) => shown.includes(name));
  const columns = measureColumns(wording, [...new Set([...leading, ...shown])]);
  const omissions = [
    ['dashboard.withoutCo2', totals.fuelWithoutCo2, figures.fuelBought],
    ['dashboard.energyWithoutCo2', totals.energyWithoutCo2, figures.energyBought],
  ] as const;
  return [
    tileBlock(
      columns.map((figure) => ({ figure, value: figure.of(totals) })),
      wording,
    ),
    ...omissions
      .filter(([, amount]) => amount > 0)
      .map(([key, amount, { unit }]) => {
        const value = t(key, { amount: `${numberWriter(language, 1)(amount)} ${unit}` });
        return note(t('reports.pdf.named', { name: figures.co2Kg.label, value }));
      }),
  ];
}
