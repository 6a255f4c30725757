import type { SheetCell } from '@/schema/sheet-columns';
import type { Sheet } from './sheet';
import { escapeXml, MAIN_NAMESPACE, SheetXml, Styles, XML_HEAD } from './xlsx-sheet';
import { zipStream, type ZipEntry } from './zip-stream';

const PACKAGE = 'http://schemas.openxmlformats.org/package/2006';
const RELATIONS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
const PART_TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml';
const LONGEST_TAB_NAME = 31;

interface Tab {
  name: string;
  /** The cells that its filters cover. */
  range: string;
}

function sheetPath(index: number): string {
  return `worksheets/sheet${index + 1}.xml`;
}

/** A name that Excel takes, and that no earlier tab has. */
function tabName(wanted: string, earlier: readonly Tab[]): string {
  const plain = wanted.replace(/[\\/?*[\]:']/g, ' ').trim();
  for (let copy = 1; ; copy++) {
    const suffix = copy > 1 || !plain ? ` (${copy})` : '';
    const name = (plain.slice(0, LONGEST_TAB_NAME - suffix.length) + suffix).trim();
    if (!earlier.some((tab) => tab.name.toLowerCase() === name.toLowerCase())) return name;
  }
}

function relations(targets: [type: string, path: string][]): string {
  const entries = targets.map(
    ([type, path], index) =>
      `<Relationship Id="rId${index + 1}" Type="${RELATIONS}/${type}" Target="${path}"/>`,
  );
  return `${XML_HEAD}<Relationships xmlns="${PACKAGE}/relationships">${entries.join('')}</Relationships>`;
}

function contentTypes(parts: [type: string, path: string][]): string {
  return [
    `${XML_HEAD}<Types xmlns="${PACKAGE}/content-types">`,
    '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>',
    '<Default Extension="xml" ContentType="application/xml"/>',
    ...parts.map(
      ([type, path]) => `<Override PartName="/xl/${path}" ContentType="${PART_TYPE}.${type}+xml"/>`,
    ),
    '</Types>',
  ].join('');
}

function workbook(tabs: readonly Tab[]): string {
  const sheets = tabs.map(
    ({ name }, index) => `<sheet name="${escapeXml(name)}" sheetId="${index + 1}" r:id="rId${index + 1}"/>`,
  );
  // Spreadsheet programs find a filtered range by this name.
  const filters = tabs.map(
    ({ name, range }, index) =>
      `<definedName name="_xlnm._FilterDatabase" localSheetId="${index}" hidden="1">'${escapeXml(name)}'!${range}</definedName>`,
  );
  return [
    `${XML_HEAD}<workbook xmlns="${MAIN_NAMESPACE}" xmlns:r="${RELATIONS}">`,
    `<bookViews><workbookView/></bookViews><sheets>${sheets.join('')}</sheets>`,
    `<definedNames>${filters.join('')}</definedNames></workbook>`,
  ].join('');
}

/** The files, by path, that make a workbook of its worksheets and styles. */
function packageParts(tabs: readonly Tab[]): Record<string, string> {
  const parts = tabs.map((_tab, index): [string, string] => ['worksheet', sheetPath(index)]);
  parts.push(['styles', 'styles.xml']);
  return {
    'xl/workbook.xml': workbook(tabs),
    'xl/_rels/workbook.xml.rels': relations(parts),
    '_rels/.rels': relations([['officeDocument', 'xl/workbook.xml']]),
    '[Content_Types].xml': contentTypes([['sheet.main', 'workbook.xml'], ...parts]),
  };
}

/** Adds a sheet's tabs: one, unless it has more rows than Excel opens. */
async function* worksheets(sheet: Sheet, styles: Styles, tabs: Tab[]): AsyncGenerator<ZipEntry> {
  const batches = (async function* (): AsyncGenerator<SheetCell[][]> {
    yield* sheet.batches;
  })();
  let waiting = await batches.next();

  async function* fill(xml: SheetXml): AsyncGenerator<string> {
    yield xml.start();
    while (!waiting.done && xml.room > 0) {
      const rest = waiting.value.slice(xml.room);
      yield xml.rows(waiting.value.slice(0, xml.room));
      waiting = rest.length > 0 ? { value: rest } : await batches.next();
    }
    yield xml.end();
  }

  try {
    do {
      const xml = new SheetXml(sheet, styles);
      yield { name: `xl/${sheetPath(tabs.length)}`, chunks: fill(xml) };
      tabs.push({ name: tabName(sheet.name, tabs), range: xml.range });
    } while (!waiting.done);
  } finally {
    await batches.return(undefined);
  }
}

async function* workbookEntries(sheets: readonly Sheet[]): AsyncGenerator<ZipEntry> {
  const styles = new Styles();
  const tabs: Tab[] = [];
  for (const sheet of sheets) yield* worksheets(sheet, styles, tabs);
  const parts = { 'xl/styles.xml': styles.toXml(), ...packageParts(tabs) };
  for (const [name, xml] of Object.entries(parts)) yield { name, chunks: [xml] };
}

/** A workbook that is made as it is read. Each sheet has typed cells, a frozen header and filters. */
export function writeXlsx(sheets: readonly Sheet[]): AsyncGenerator<Uint8Array> {
  return zipStream(workbookEntries(sheets));
}
