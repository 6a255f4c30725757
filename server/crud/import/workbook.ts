import { posix } from 'node:path';
import { decodeXml } from '@/domain/decode-xml';
import type { Merge } from '@/domain/import/cell';
import { builtInStyle, customStyle, type NumberStyle, type WorkbookSheet } from './workbook-cells';
import { workbookRows } from './workbook-rows';
import { CellText, parseWhole } from './xml-events';
import { tooLarge, type ZipPart } from './zip-parts';

/*
 * We read xlsx and xlsm ourselves, a piece at a time. They are the formats of large files, and SheetJS cannot hold a
 * large one within an import's memory: docs/architecture.md has the measurements.
 */

type Parts = Map<string, ZipPart>;

const MOST_STRING_BYTES = 80 * 1024 * 1024;

async function readStyles(part: ZipPart | undefined): Promise<NumberStyle[]> {
  const custom = new Map<number, NumberStyle>();
  const styles: NumberStyle[] = [];
  let isInCellFormats = false;
  await parseWhole(part, {
    open(name, attributes) {
      if (name === 'cellXfs') isInCellFormats = true;
      if (name !== 'numFmt' && !(name === 'xf' && isInCellFormats)) return;
      const { numFmtId, formatCode = '' } = attributes();
      const id = Number(numFmtId);
      if (name === 'numFmt') custom.set(id, customStyle(decodeXml(formatCode)));
      else styles.push(custom.get(id) ?? builtInStyle(id));
    },
    close(name) {
      if (name === 'cellXfs') isInCellFormats = false;
    },
  });
  return styles;
}

async function readStrings(part: ZipPart | undefined): Promise<string[]> {
  if (part && part.size > MOST_STRING_BYTES) throw tooLarge();
  const strings: string[] = [];
  const text = new CellText();
  await parseWhole(part, {
    open: (name) => text.open(name),
    text: (piece) => text.add(piece),
    close(name) {
      text.close(name);
      if (name === 'si') strings.push(text.take().inline);
    },
  });
  return strings;
}

/** The paths of the parts that one refers to: by the relation's id, and by the last word of its type. */
async function relationsOf(parts: Parts, path: string): Promise<Map<string, string>> {
  const folder = posix.dirname(path);
  const related = new Map<string, string>();
  await parseWhole(parts.get(posix.join(folder, '_rels', `${posix.basename(path)}.rels`)), {
    open(_name, attributes) {
      const { Id = '', Type = '', Target = '' } = attributes();
      const target = posix.resolve('/', folder, Target.replaceAll('\\', '/')).slice(1).toLowerCase();
      related.set(Id, target).set(posix.basename(Type), target);
    },
  });
  return related;
}

/** Excel keeps it in `xl/`, and other programs where they like. A document of another kind has none. */
export async function findWorkbookPart(parts: Parts): Promise<string | undefined> {
  const path = (await relationsOf(parts, '')).get('officeDocument') ?? 'xl/workbook.xml';
  return parts.has(path) && !/^(word|ppt)\//.test(path) ? path : undefined;
}

export async function streamedSheets(parts: Parts, path: string): Promise<WorkbookSheet[]> {
  const related = await relationsOf(parts, path);
  const partOf = (relation = ''): ZipPart | undefined => parts.get(related.get(relation) ?? '');
  const shared = {
    strings: await readStrings(partOf('sharedStrings')),
    styles: await readStyles(partOf('styles')),
    countsFrom1904: false,
  };
  const sheets = new Map<ZipPart, WorkbookSheet>();
  await parseWhole(parts.get(path), {
    open(element, attributes) {
      const { name = '', state = 'visible', date1904, ...others } = attributes();
      if (date1904 === '1' || date1904 === 'true') shared.countsFrom1904 = true;
      if (element !== 'sheet') return;
      const part = partOf(Object.entries(others).find(([key]) => key.endsWith(':id'))?.[1]);
      if (!part) return;
      const merges: Merge[] = [];
      const rows = workbookRows(shared, part, merges);
      sheets.set(part, { name: decodeXml(name), isHidden: state !== 'visible', rows, merges });
    },
  });
  return [...sheets.values()];
}
