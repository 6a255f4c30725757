import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { jsPDF } from 'jspdf';
import { autoTable } from 'jspdf-autotable';

declare module '@server/platform/workers/workers' {
  interface Tasks {
    'print-receipt': typeof task;
  }
}

const MARGIN = 20;
const WIDE_FONT = '@expo-google-fonts/noto-sans-sc/400Regular/NotoSansSC_400Regular.ttf';

export type Line = [label: string, value: string];

export interface Wording {
  title: string;
  reference: string;
  details: Line[];
  charges: Line[];
  total: Line;
  note: string;
}

/** The built-in fonts have Latin-1 alone. The one with Chinese is large, so it is read only when needed. */
async function chooseFont(document: jsPDF, wording: Wording): Promise<string> {
  if (!/[\u0100-\uffff]/.test(JSON.stringify(wording))) return 'helvetica';
  document.addFileToVFS(
    'wide.ttf',
    await readFile(createRequire(import.meta.url).resolve(WIDE_FONT), 'latin1'),
  );
  document.addFont('wide.ttf', 'wide', 'normal');
  return 'wide';
}

export async function task(wording: Wording): Promise<Uint8Array> {
  const document = new jsPDF({ compress: true, putOnlyUsedFonts: true });
  const font = await chooseFont(document, wording);
  document.setProperties({ title: `${wording.title} ${wording.reference}` }).setFont(font);
  document.setFontSize(22).text('Tanqueo', MARGIN, 28);
  document
    .setFontSize(14)
    .text(wording.title, document.internal.pageSize.getWidth() - MARGIN, 28, { align: 'right' });
  const table = { theme: 'plain', margin: MARGIN, styles: { font, fontSize: 11, cellPadding: 2.5 } } as const;
  autoTable(document, {
    ...table,
    startY: 40,
    body: wording.details,
    columnStyles: { 0: { cellWidth: 58, textColor: 100 } },
  });
  autoTable(document, {
    ...table,
    body: wording.charges,
    foot: [[wording.total[0], { content: wording.total[1], styles: { halign: 'right' } }]],
    columnStyles: { 1: { halign: 'right' } },
    footStyles: { fontStyle: 'normal', fontSize: 13, fillColor: 240 },
  });
  autoTable(document, { ...table, body: [[wording.note]], bodyStyles: { fontSize: 9, textColor: 100 } });
  return new Uint8Array(document.output('arraybuffer'));
}
