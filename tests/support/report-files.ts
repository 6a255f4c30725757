import { spawnSync } from 'node:child_process';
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
