// Draws a `PdfDocument`. It runs as a thread from its own text, so it is JavaScript and imports no other source.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { parentPort, workerData } from 'node:worker_threads';

/** @import { Block, Lettering, Line, PrintOrder, Shape } from './document' */

const FONT = 'NotoSansSC';
const WEIGHTS = { normal: '400Regular', bold: '600SemiBold' };
const MISSING = '□';
const SMALLEST_SCALE = 0.7;
const LINE_HEIGHT = 1.45;
const ROWS_PER_MESSAGE = 20;
/** Letters that do not decompose, and quotes that the font draws as wide as a Chinese character. */
const STAND_INS = new Map(Object.entries({ ł: 'l', Ł: 'L', ı: 'i', '’': "'", '‘': "'" }));

/** @type {PrintOrder} */
const { document, origin } = workerData;
const { page } = document;
const require = createRequire(origin);
/** @type {typeof import('jspdf')} */
const { jsPDF } = require('jspdf');
/** @type {typeof import('jspdf-autotable')} */
const { autoTable } = require('jspdf-autotable');

const pdf = new jsPDF({
  unit: 'pt',
  format: [page.width, page.height],
  compress: true,
  putOnlyUsedFonts: true,
});
for (const [style, weight] of Object.entries(WEIGHTS)) {
  const file = require.resolve(`@expo-google-fonts/noto-sans-sc/${weight}/${FONT}_${weight}.ttf`);
  pdf.addFileToVFS(weight, readFileSync(file, 'latin1'));
  pdf.addFont(weight, FONT, style);
}
const { metadata } = pdf.setFont(FONT, 'normal').getFont();
let hasLoss = false;
let top = page.margin;

/** @type {(character: string) => boolean} */
const hasGlyph = (character) =>
  character.length === 1 && metadata.characterToGlyph(character.charCodeAt(0)) > 0;

/**
 * jsPDF drops a character that the font lacks, or the rest of its line. Here it loses its accent, or becomes a box.
 * @type {(text: string) => string}
 */
const printable = (text) =>
  text.normalize('NFC').replace(/[^\n -~]/gu, (character) => {
    if (/\s/.test(character)) return ' ';
    if (hasGlyph(character) && !STAND_INS.has(character)) return character;
    const plain = STAND_INS.get(character) ?? character.normalize('NFKD').replace(/[\p{M}\p{Cf}]/gu, '');
    if ([...plain].every(hasGlyph)) return plain;
    hasLoss = true;
    return MISSING;
  });

/** @type {(lettering: Lettering) => void} */
const setLettering = ({ size, color, bold }) =>
  void pdf
    .setFont(FONT, bold ? 'bold' : 'normal')
    .setFontSize(size)
    .setTextColor(color);

/** @param {Line} line */
function drawLine(line) {
  let text = printable(line.text);
  setLettering(line);
  pdf.setFontSize(line.size * Math.max(SMALLEST_SCALE, Math.min(1, line.width / pdf.getTextWidth(text))));
  while (text.length > 1 && pdf.getTextWidth(text) > line.width + 0.5) text = `${text.slice(0, -2)}…`;
  pdf.text(text, page.margin + line.x, top + line.y, { align: line.align });
}

/** @param {Shape} shape */
function drawShape(shape) {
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

/** @param {number} height */
function makeRoom(height) {
  if (top + height <= page.height - page.bottom) return;
  pdf.addPage();
  top = page.margin;
}

/** @param {Lettering} paragraph */
function drawParagraph(paragraph) {
  setLettering(paragraph);
  const lines = pdf.splitTextToSize(printable(paragraph.text), page.width - 2 * page.margin);
  const height = (lines.length * LINE_HEIGHT + 1) * paragraph.size;
  makeRoom(height);
  pdf.text(lines, page.margin, top + 2 * paragraph.size, { lineHeightFactor: LINE_HEIGHT });
  top += height;
}

/** @param {Extract<Block, { kind: 'table' }>} table */
function drawTable({ head, body, foot, textColumns, options }) {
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
      if (isDue) parentPort?.postMessage(ROWS_PER_MESSAGE);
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
const file = pdf.output('arraybuffer');
parentPort?.postMessage(file, [file]);
