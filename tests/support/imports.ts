import { utils, write, type BookType } from '@e965/xlsx';
import { strToU8, zipSync } from 'fflate';
import type { Company } from './company';

type Content = string | Uint8Array;

/** Answers with whatever the server said. */
export function sendImport({ api, base }: Company, content: Content, options = {}, path = 'fuel-logs') {
  const file = new File([content as BlobPart], 'history.csv');
  return api.send('POST', `${base}/import/${path}`, { file, ...options });
}

/** The business's logs that are not void, oldest first. */
export async function storedLogs({ api, base }: Company, query = '') {
  return api.get(`${base}/vehicle/fuel-log?sort=occurredAt&pageSize=1000${query}`);
}

/** A number with one of the workbook's formats. */
type Styled = { value: number; style: 'date' | 'time' | 'percent' };
export type WorkbookCell = string | number | Styled | null;

const STYLES = ['plain', 'date', 'time', 'percent'];

function cellXml(cell: WorkbookCell, reference: string, strings: string[]) {
  if (cell === null) return '';
  if (typeof cell === 'string') return `<c r="${reference}" t="s"><v>${strings.push(cell) - 1}</v></c>`;
  const { value, style } = typeof cell === 'number' ? { value: cell, style: 'plain' } : cell;
  return `<c r="${reference}" s="${STYLES.indexOf(style)}"><v>${value}</v></c>`;
}

/** A workbook laid out as Excel does it: shared strings, formats by number, and no element for an empty row. */
export function workbook(
  sheets: Record<string, WorkbookCell[][]>,
  replacedParts: Record<string, string> = {},
) {
  const strings: string[] = [];
  const names = Object.keys(sheets);
  const rowXml = (cells: WorkbookCell[], index: number) => {
    const xml = cells.map((cell, at) => cellXml(cell, String.fromCharCode(65 + at) + (index + 1), strings));
    return cells.length > 0 ? `<row r="${index + 1}">${xml.join('')}</row>` : '';
  };
  const relation = (id: string, type: string) =>
    `<Relationship Id="${id}" Type="http://schemas.example/${type}" Target="${id}.xml"/>`;
  const parts = {
    'xl/workbook.xml': `<workbook><sheets>${names.map((name, at) => `<sheet name="${name}" r:id="sheet${at}"/>`).join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${names.map((_, at) => relation(`sheet${at}`, 'worksheet')).join('')}${relation('styles', 'styles')}${relation('strings', 'sharedStrings')}</Relationships>`,
    'xl/styles.xml':
      '<styleSheet><numFmts><numFmt numFmtId="164" formatCode="dd/mm/yyyy;@"/></numFmts><cellXfs><xf numFmtId="0"/><xf numFmtId="164"/><xf numFmtId="20"/><xf numFmtId="9"/></cellXfs></styleSheet>',
    ...Object.fromEntries(
      Object.values(sheets).map((rows, at) => [
        `xl/sheet${at}.xml`,
        `<worksheet><sheetData>${rows.map(rowXml).join('')}</sheetData></worksheet>`,
      ]),
    ),
    'xl/strings.xml': `<sst>${strings.map((text) => `<si><t>${text.replaceAll('&', '&amp;')}</t></si>`).join('')}</sst>`,
    ...replacedParts,
  };
  return zipSync(Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)])));
}

/** A file of daily fills for these plates, from 2020 on. Each is 300 km after the one before. */
export function dailyFills(plates: string[], days: number, firstDay = 0) {
  const lines = Array.from({ length: days }, (_, at) => at + firstDay).flatMap((day) => {
    const [time, litres] = [new Date(Date.UTC(2020, 0, 1 + day, 20)).toISOString(), 30 + (day % 7)];
    return plates.map((plate) => [plate, time, 1000 + day * 300, litres, litres * 2].join());
  });
  return ['Plate,Date,Odometer (km),Litres,Total cost', ...lines].join('\n');
}

/** Sheets from lines of cells between commas. `merges` is for the first. */
export function book(
  sheets: Record<string, string>,
  { merges = [] as string[], type = 'xlsx' as BookType, hidden = '' } = {},
) {
  const made = utils.book_new();
  const cellOf = (text: string) => {
    if (/^\d{4}-\d\d-\d\d$/.test(text))
      return { t: 'n', v: Date.parse(text) / 86_400_000 + 25569, z: 'dd/mm/yyyy' };
    return text === '' ? null : /^[\d.]+$/.test(text) ? Number(text) : text;
  };
  for (const [name, lines] of Object.entries(sheets)) {
    const sheet = utils.aoa_to_sheet(lines.split('\n').map((line) => line.split(',').map(cellOf)));
    if (made.SheetNames.length === 0) sheet['!merges'] = merges.map(utils.decode_range);
    utils.book_append_sheet(made, sheet, name);
  }
  if (hidden) utils.book_set_sheet_visibility(made, hidden, 1);
  return write(made, { type: 'buffer', bookType: type, compression: true }) as Buffer;
}
