import type { SheetCell } from '@/schema/sheet-columns';
import type { Sheet } from './sheet';
import { packageParts, sheetPath, tabName, type Tab } from './xlsx-package';
import { SheetXml } from './xlsx-sheet';
import { Styles } from './xlsx-styles';
import { zipStream, type ZipEntry } from './zip-stream';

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
