import { spawnSync } from 'node:child_process';
import { strFromU8, unzipSync } from 'fflate';
import readExcelFile from 'read-excel-file/node';

type Row = Record<string, unknown>;

/** Skips the running test, by the runner's own `skip`, on a machine without pdftotext. In CI that is a failure. */
export function requirePdfReader(skip: (reason: string) => void) {
  if (!spawnSync('pdftotext', ['-v']).error) return;
  const reason = 'This test needs pdftotext, from poppler-utils.';
  if (process.env.CI) throw new Error(reason);
  console.warn(`Skipped. ${reason}`);
  skip(reason);
}

/** The text of each page, with one space between the cells of a line. */
export function pdfPages(pdf: Buffer): string[] {
  const { stdout, stderr } = spawnSync('pdftotext', ['-layout', '-', '-'], {
    input: pdf,
    maxBuffer: 2 ** 26,
  });
  if (stderr.length > 0) throw new Error(`The PDF is damaged: ${stderr}`);
  return String(stdout).replace(/ +/g, ' ').split('\f').slice(0, -1);
}

/** Each sheet by its name, and each cell by its header. */
export async function workbookSheets(file: Buffer): Promise<Record<string, Row[]>> {
  const sheets = await readExcelFile(file);
  return Object.fromEntries(
    sheets.map(({ sheet, data: [headers = [], ...rows] }) => [
      sheet,
      rows.map((cells) => Object.fromEntries(headers.map((header, index) => [header, cells[index] ?? null]))),
    ]),
  );
}

/** The format code of a cell in a workbook's first sheet. */
export function numberFormat(file: Buffer, address: string): string | undefined {
  const parts = unzipSync(file);
  const [sheet, styles] = ['xl/worksheets/sheet1.xml', 'xl/styles.xml'].map((name) => strFromU8(parts[name]));
  const style = Number(sheet.match(`<c r="${address}" s="(\\d+)"`)?.[1]);
  const id = [...styles.slice(styles.indexOf('<cellXfs')).matchAll(/<xf numFmtId="(\d+)"/g)][style]?.[1];
  return styles.match(`<numFmt numFmtId="${id}" formatCode="([^"]+)"`)?.[1];
}
