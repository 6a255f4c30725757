import { escapeXml, MAIN_NAMESPACE, XML_HEAD } from './xlsx-cells';

const PACKAGE = 'http://schemas.openxmlformats.org/package/2006';
const RELATIONS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
const PART_TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml';
const LONGEST_TAB_NAME = 31;

export interface Tab {
  name: string;
  /** The cells that its filters cover. */
  range: string;
}

export function sheetPath(index: number): string {
  return `worksheets/sheet${index + 1}.xml`;
}

/** A name that Excel takes, and that no earlier tab has. */
export function tabName(wanted: string, earlier: readonly Tab[]): string {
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
export function packageParts(tabs: readonly Tab[]): Record<string, string> {
  const parts = tabs.map((_tab, index): [string, string] => ['worksheet', sheetPath(index)]);
  parts.push(['styles', 'styles.xml']);
  return {
    'xl/workbook.xml': workbook(tabs),
    'xl/_rels/workbook.xml.rels': relations(parts),
    '_rels/.rels': relations([['officeDocument', 'xl/workbook.xml']]),
    '[Content_Types].xml': contentTypes([['sheet.main', 'workbook.xml'], ...parts]),
  };
}
