import { jsPDF } from 'jspdf';
import { labelCode, type Label } from '@/domain/labels';
import { drawCode } from './draw-code';
import { lineWriter, type LineWriter } from './line-writer';
import { GRID, LABELS_PER_SHEET, type SheetOrder } from './sheet-order';

// In millimetres from a label's corner. Scanners need four modules of white around the code.
const CODE = { top: 4.5, side: 30 };
const TEXT_WIDTH = 42;
const BASELINES = { plate: 42, number: 45.6, footer: 48.8 };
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
  const [name, number] = [plateNumber?.toUpperCase(), vehicleNumber].filter(
    (text) => typeof text === 'string',
  );
  if (name) await line(name, BASELINES.plate, 4.8, 'bold');
  // A blank label has a line on which to write the plate.
  else
    pdf.line(centre - CODE.side / 2, top + BASELINES.number, centre + CODE.side / 2, top + BASELINES.number);
  if (number) await line(number, BASELINES.number, 3, 'normal');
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
