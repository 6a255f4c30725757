import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { jsPDF } from 'jspdf';
import { autoTable } from 'jspdf-autotable';
import type { Report } from '@server/platform/workers/thread';
import type { Block, Lettering, Line, PdfDocument, Shape } from './document';

declare module '@server/platform/workers/workers' {
  interface Tasks {
    'print-report': typeof task;
  }
}

const FONT = 'NotoSansSC';
const WEIGHTS = { normal: '400Regular', bold: '600SemiBold' };
const MISSING = '□';
const SMALLEST_SCALE = 0.7;
const LINE_HEIGHT = 1.45;
const ROWS_PER_MESSAGE = 20;
/** Letters that do not decompose, and quotes that the font draws as wide as a Chinese character. */
const STAND_INS = new Map(Object.entries({ ł: 'l', Ł: 'L', ı: 'i', '’': "'", '‘': "'" }));

function openPdf({ width, height }: PdfDocument['page']): jsPDF {
  const pdf = new jsPDF({ unit: 'pt', format: [width, height], compress: true, putOnlyUsedFonts: true });
  const { resolve } = createRequire(import.meta.url);
  for (const [style, weight] of Object.entries(WEIGHTS)) {
    const file = resolve(`@expo-google-fonts/noto-sans-sc/${weight}/${FONT}_${weight}.ttf`);
    pdf.addFileToVFS(weight, readFileSync(file, 'latin1'));
    pdf.addFont(weight, FONT, style);
  }
  return pdf;
}

/** Draws a document. It reports how many more rows of its tables are drawn. */
export function task(document: PdfDocument, report: Report<number>): Uint8Array {
  const { page } = document;
  const pdf = openPdf(page);
  const { metadata } = pdf.setFont(FONT, 'normal').getFont();
  let hasLoss = false;
  let top = page.margin;

  const hasGlyph = (character: string): boolean =>
    character.length === 1 && metadata.characterToGlyph(character.charCodeAt(0)) > 0;

  /** jsPDF drops a character that the font lacks, or the rest of its line. Here it loses its accent, or becomes a box. */
  const printable = (text: string): string =>
    text.normalize('NFC').replace(/[^\n -~]/gu, (character) => {
      if (/\s/.test(character)) return ' ';
      if (hasGlyph(character) && !STAND_INS.has(character)) return character;
      const plain = STAND_INS.get(character) ?? character.normalize('NFKD').replace(/[\p{M}\p{Cf}]/gu, '');
      if ([...plain].every(hasGlyph)) return plain;
      hasLoss = true;
      return MISSING;
    });

  const setLettering = ({ size, color, bold }: Lettering): void =>
    void pdf
      .setFont(FONT, bold ? 'bold' : 'normal')
      .setFontSize(size)
      .setTextColor(color);

  function drawLine(line: Line): void {
    let text = printable(line.text);
    setLettering(line);
    pdf.setFontSize(line.size * Math.max(SMALLEST_SCALE, Math.min(1, line.width / pdf.getTextWidth(text))));
    while (text.length > 1 && pdf.getTextWidth(text) > line.width + 0.5) text = `${text.slice(0, -2)}…`;
    pdf.text(text, page.margin + line.x, top + line.y, { align: line.align });
  }

  function drawShape(shape: Shape): void {
    if (shape.kind === 'line') return drawLine(shape);
    const [x, y] = [page.margin + shape.x, top + shape.y];
    if (shape.kind === 'box') {
      const { width, height, color, radius = 0 } = shape;
      pdf.setFillColor(color).roundedRect(x, y, width, height, radius, radius, 'F');
      return;
    }
    const { width, height } = pdf.getImageProperties(shape.jpeg);
    const scale = Math.min(shape.width / width, shape.height / height);
    const [left, above] = [(shape.width - width * scale) / 2, (shape.height - height * scale) / 2];
    pdf.addImage(shape.jpeg, 'JPEG', x + left, y + above, width * scale, height * scale);
  }

  function makeRoom(height: number): void {
    if (top + height <= page.height - page.bottom) return;
    pdf.addPage();
    top = page.margin;
  }

  function drawParagraph(paragraph: Lettering): void {
    setLettering(paragraph);
    const lines = pdf.splitTextToSize(printable(paragraph.text), page.width - 2 * page.margin);
    const height = (lines.length * LINE_HEIGHT + 1) * paragraph.size;
    makeRoom(height);
    pdf.text(lines, page.margin, top + 2 * paragraph.size, { lineHeightFactor: LINE_HEIGHT });
    top += height;
  }

  function drawTable({ head, body, foot, textColumns, options }: Extract<Block, { kind: 'table' }>): void {
    autoTable(pdf, {
      ...options,
      styles: { ...options.styles, font: FONT },
      head: [head.map(printable)],
      body: body.map((row) => row.map(printable)),
      foot: foot && [foot.map(printable)],
      startY: top,
      margin: { top: page.margin, horizontal: page.margin, bottom: page.bottom },
      didParseCell: ({ cell, column }) =>
        void (cell.styles.halign = column.index < textColumns ? 'left' : 'right'),
      didDrawCell: ({ section, row, column }) => {
        const isDue = section === 'body' && column.index === 0 && (row.index + 1) % ROWS_PER_MESSAGE === 0;
        if (isDue) report(ROWS_PER_MESSAGE);
      },
      didDrawPage: ({ cursor }) => void (top = cursor?.y ?? top),
    });
  }

  for (const block of document.blocks) {
    if (block.kind === 'table') drawTable(block);
    else if (block.kind === 'paragraph') drawParagraph(block);
    else {
      makeRoom(block.height + (block.keep ?? 0));
      block.shapes.forEach(drawShape);
      top += block.height;
    }
  }
  if (hasLoss) drawParagraph(document.lossNote);

  const pages = pdf.getNumberOfPages();
  const { name, number } = document.footer;
  top = page.height - page.bottom;
  for (let current = 1; current <= pages; current++) {
    pdf.setPage(current);
    drawLine(name);
    drawLine({ ...number, text: number.text.replace('{page}', `${current}`).replace('{pages}', `${pages}`) });
  }

  pdf.setProperties({ title: document.title, creator: 'Tanqueo' });
  pdf.setLanguage(document.language);
  return new Uint8Array(pdf.output('arraybuffer'));
}
