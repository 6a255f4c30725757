import { parse } from 'csv-parse/sync';
import { strFromU8, unzipSync } from 'fflate';
import readXlsxFile from 'read-excel-file/node';

/** A CSV file's rows, by header. */
export function csvRows(bytes: Uint8Array, delimiter = ','): Record<string, string>[] {
  return parse(Buffer.from(bytes), { bom: true, columns: true, delimiter });
}

/** The rows of a workbook's first sheet, by header, as a library other than our writer reads them. */
export async function workbookRows(bytes: Uint8Array): Promise<Record<string, unknown>[]> {
  const [sheet] = await readXlsxFile(Buffer.from(bytes), { trim: false });
  const [headers = [], ...rows] = sheet?.data ?? [];
  return rows.map((cells) => Object.fromEntries(headers.map((header, index) => [header, cells[index]])));
}

export function zippedText(bytes: Uint8Array, path: string) {
  const file = unzipSync(bytes, { filter: ({ name }) => name === path })[path];
  if (!file) throw new Error(`The zip file has no ${path}`);
  return strFromU8(file);
}
