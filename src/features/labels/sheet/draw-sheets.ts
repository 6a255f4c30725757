import { jsPDF } from 'jspdf';
import { create } from 'qrcode';
import { labelCode, type Label } from '@/domain/labels';
import { GRID, LABELS_PER_SHEET, type SheetOrder } from './sheet-order';
import { inLines, textRuns } from './text-runs';

interface TextPicture {
  png: Uint8Array;
  /** In ems. */
  width: number;
}

/** In ems: room for the tall and the deep letters of any script. */
const PICTURE_LINE = { height: 1.5, baseline: 1.125 } as const;

/** About 300 dots an inch at the size of a plate. */
const PIXELS_PER_EM = 56;

/** Sets a text in the device's own fonts, which know the scripts that a PDF's built-in ones lack. */
async function pictureOf(text: string, weight: 'bold' | 'normal'): Promise<TextPicture> {
  const canvas = new OffscreenCanvas(1, PIXELS_PER_EM * PICTURE_LINE.height);
  const pen = canvas.getContext('2d', { willReadFrequently: true });
  if (!pen) throw new Error('This browser has no canvas.');
  const font = `${weight} ${PIXELS_PER_EM}px sans-serif`;
  pen.font = font;
  // Resizing a canvas resets its drawing settings.
  canvas.width = Math.ceil(pen.measureText(text).width) + 2;
  pen.font = font;
  pen.fillText(text, 1, PIXELS_PER_EM * PICTURE_LINE.baseline);
  const png = new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer());
  return { png, width: canvas.width / PIXELS_PER_EM };
}

/** In millimetres. `size` is the em. */
interface Line {
  centre: number;
  baseline: number;
  maxWidth: number;
  size: number;
  weight: 'bold' | 'normal';
}

type LineWriter = (text: string, line: Line) => Promise<void>;

/** Writes centred lines in any script. One that is too wide is made smaller, and never cut. */
function lineWriter(pdf: jsPDF): LineWriter {
  const pictures = new Map<string, TextPicture>();

  return async (text, { centre, baseline, maxWidth, size, weight }) => {
    pdf.setFont('helvetica', weight);
    const runs = [];
    for (const run of textRuns(text)) {
      const key = `${weight} ${run.text}`;
      if (!run.isLatin && !pictures.has(key)) pictures.set(key, await pictureOf(run.text, weight));
      const picture = pictures.get(key);
      const width = picture?.width ?? pdf.getStringUnitWidth(run.text, { doKerning: false });
      runs.push({ ...run, key, picture, width });
    }
    const ems = runs.reduce((sum, { width }) => sum + width, 0);
    const em = Math.min(size, maxWidth / ems);
    const top = baseline - PICTURE_LINE.baseline * em;
    let left = centre - (ems * em) / 2;
    pdf.setFontSize(em * pdf.internal.scaleFactor);
    for (const { text, key, picture, width } of runs) {
      if (picture)
        pdf.addImage(picture.png, 'PNG', left, top, width * em, PICTURE_LINE.height * em, key, 'FAST');
      else pdf.text(text, left, baseline);
      left += width * em;
    }
  };
}

/** jsPDF's way to write PDF operators, which its types leave out. */
interface Writer {
  write: (...operators: string[]) => void;
}

/** One hexadecimal digit. With fewer, the viewers that smooth pictures would blur the modules. */
const DOTS_PER_MODULE = 4;

function hexadecimalRows(modules: Uint8Array, size: number): string[] {
  return Array.from({ length: size }, (_, row) => {
    const digits = modules
      .subarray(row * size, (row + 1) * size)
      .join('')
      .replaceAll('1', 'F');
    // A code's size is odd, and a row must end on a whole byte.
    return `${digits}0`.repeat(DOTS_PER_MODULE);
  });
}

/** A QR code as an inline one-bit image mask: half the bytes of a vector path, and far fewer than a PNG. */
function drawCode(pdf: jsPDF, text: string, left: number, top: number, side: number): void {
  const { data, size } = create(text, { errorCorrectionLevel: 'M' }).modules;
  const { scaleFactor, pageSize } = pdf.internal;
  const placement = [side, 0, 0, side, left, pageSize.getHeight() - top - side].map((millimetres) =>
    (millimetres * scaleFactor).toFixed(2),
  );
  const dots = size * DOTS_PER_MODULE;
  (pdf.internal as unknown as Writer).write(
    `q 0 g ${placement.join(' ')} cm`,
    `BI /IM true /W ${dots} /H ${dots} /BPC 1 /D [1 0] /F /AHx`,
    `ID ${hexadecimalRows(data, size).join('')}>\nEI Q`,
  );
}

// In millimetres from a label's corner. Scanners need four modules of white around the code.
const CODE = { top: 4.5, side: 30 };
const TEXT_WIDTH = 42;
const BASELINES = { firstOfTwo: 41.8, plate: 42, number: 45.6, footer: 48.8 };
const GUIDE_GREY = 190;
const NAME_LENGTH = 32;

function shortened(name: string): string {
  const letters = [...name];
  return letters.length > NAME_LENGTH ? `${letters.slice(0, NAME_LENGTH - 3).join('')}...` : name;
}

async function drawLabel(
  pdf: jsPDF,
  write: LineWriter,
  { url, token, plateNumber, vehicleNumber }: Label,
  businessName: string,
  place: number,
): Promise<void> {
  const { pageSize } = pdf.internal;
  const left = pageSize.getWidth() / 2 + ((place % GRID.columns) - GRID.columns / 2) * GRID.width;
  const top = pageSize.getHeight() / 2 + (Math.floor(place / GRID.columns) - GRID.rows / 2) * GRID.height;
  const centre = left + GRID.width / 2;
  const line = (text: string, baseline: number, size: number, weight: 'bold' | 'normal'): Promise<void> =>
    write(text, { centre, baseline: top + baseline, maxWidth: TEXT_WIDTH, size, weight });

  pdf.rect(left, top, GRID.width, GRID.height);
  drawCode(pdf, url, centre - CODE.side / 2, top + CODE.top, CODE.side);
  const [name, rest] = plateNumber ? [plateNumber.toUpperCase()] : inLines(vehicleNumber ?? '');
  if (name && rest) {
    await line(name, BASELINES.firstOfTwo, 3.4, 'bold');
    await line(rest, BASELINES.number, 3.4, 'bold');
  } else if (name) await line(name, BASELINES.plate, 4.8, 'bold');
  // A blank label has a line on which to write the plate.
  else
    pdf.line(centre - CODE.side / 2, top + BASELINES.number, centre + CODE.side / 2, top + BASELINES.number);
  if (plateNumber && vehicleNumber) await line(vehicleNumber, BASELINES.number, 3, 'normal');
  await line(`${shortened(businessName)} · ${labelCode(token)}`, BASELINES.footer, 2.1, 'normal');
}

export async function drawSheets(
  { labels, paper, businessName, title }: SheetOrder,
  onProgress: (drawn: number) => void,
): Promise<Blob> {
  const pdf = new jsPDF({
    format: paper,
    unit: 'mm',
    compress: true,
    putOnlyUsedFonts: true,
    floatPrecision: 3,
  });
  pdf.setProperties({ title }).setDrawColor(GUIDE_GREY).setLineWidth(0.15);
  const write = lineWriter(pdf);
  for (const [index, label] of labels.entries()) {
    const place = index % LABELS_PER_SHEET;
    if (place === 0 && index > 0) {
      onProgress(index);
      pdf.addPage();
    }
    await drawLabel(pdf, write, label, businessName, place);
  }
  onProgress(labels.length);
  return pdf.output('blob');
}
