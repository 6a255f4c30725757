import { wallClock } from '@/domain/import/wall-clock';
import { valueAt, withCustomFields } from '@/schema/custom-fields';
import { dimensionOf } from '@/schema/dimensions';
import { kindOf } from '@/schema/field-kinds';
import type { NamedField } from '@/schema/fields';
import type { Resource } from '@/schema/resource';
import type { AnyRow } from '@/schema/row';
import {
  exportColumns,
  ID_HEADER,
  sheetHeader,
  sheetUnits,
  templateColumns,
  type SheetCell,
  type SheetSettings,
} from '@/schema/sheet-columns';
import { optionLabel, textLabel, type Translate } from '@/schema/wording';
import { serverKindOf, type CellContext } from '@server/crud/field-kinds';
import { hooksOf } from '@server/crud/hooks';
import type { Reader } from '@server/crud/reader';
import type { Column, Sheet } from '@server/platform/sheets/sheet';
import { customHeaders } from './custom-header';

const LONG_TEXT_WIDTH = 36;

/** Who a sheet is for: their rights, their business's units and their language. */
export interface SheetReader extends Reader {
  translate: Translate;
}

/** Makes the function that turns a row, as the API gives it, into its cells. */
export function sheetRowWriter(
  translate: Translate,
  resource: Resource,
  columns: readonly NamedField[],
  settings: SheetSettings,
): (row: AnyRow) => SheetCell[] {
  const clock = wallClock(settings.timeZone);
  const units = sheetUnits(settings);
  const writers = columns.map(([name, field]) => {
    if (field.kind === 'quantity' && field.dimension === 'economy') {
      return (row: AnyRow): SheetCell => {
        const value = row[name];
        return typeof value === 'number'
          ? Number(units[dimensionOf(field, row)].convert(value).toFixed(3))
          : null;
      };
    }
    if (field.kind === 'data' && field.structure === 'texts')
      return (row: AnyRow): SheetCell => (row[name] as string[]).join('\n') || null;
    const kind = serverKindOf(field);
    const words = new Map<unknown, string>();
    const word: CellContext['word'] = (value) => {
      if (field.kind === 'text') return textLabel(translate, resource.name, [name, field], String(value));
      const found =
        words.get(value) ??
        (typeof value === 'boolean'
          ? translate([value ? 'common.yes' : 'common.no'])
          : optionLabel(translate, resource.name, name, value));
      words.set(value, found);
      return found;
    };
    const context = { word, clock };
    return (row: AnyRow): SheetCell => {
      const value = (field.custom ? valueAt(row, name) : row[name]) ?? null;
      return value !== null && kind.cell ? kind.cell(value, context, row.labels) : (value as SheetCell);
    };
  });
  return (row) => writers.map((write) => write(row));
}

function choicesOf(translate: Translate, resource: Resource, [name, field]: NamedField): string[] {
  if (field.kind === 'boolean') return [translate(['common.yes']), translate(['common.no'])];
  return field.kind === 'choice'
    ? field.options
        .filter((option) => !field.custom?.archivedOptions.includes(String(option)))
        .map((option) => optionLabel(translate, resource.name, name, option))
    : [];
}

function emptySheet({ actor, translate }: SheetReader, resource: Resource, fields: NamedField[]): Sheet {
  const headers = customHeaders(resource, actor.business);
  const columns = fields.map(([name, field]): Column => {
    const isLong = kindOf(field).holds === 'several' || (field.kind === 'text' && field.multiline);
    return {
      header: headers.get(name) ?? sheetHeader(translate, resource, [name, field], actor.business),
      format: serverKindOf(field).format?.(field) ?? { type: 'text' },
      width: isLong ? LONG_TEXT_WIDTH : undefined,
      choices: choicesOf(translate, resource, [name, field]),
    };
  });
  return { name: translate([`resources.${resource.name}.many`]), columns, batches: [] };
}

/** The headers of what an import can set, and no rows: an example could be imported by mistake. */
export function templateSheet(reader: SheetReader, resource: Resource): Sheet {
  const { role, business } = reader.actor;
  return emptySheet(reader, resource, templateColumns(withCustomFields(resource, business), role));
}

/** With `archived`, it has the custom fields that are no longer in use too. */
export async function exportSheet(
  reader: SheetReader,
  resource: Resource,
  rows: AsyncIterable<AnyRow[]>,
  options?: { archived: boolean },
): Promise<Sheet> {
  const unused: string[] = [];
  for (const hooks of hooksOf(reader.services, resource))
    unused.push(...((await hooks.unusedFields?.(reader)) ?? []));
  const whole = withCustomFields(resource, reader.actor.business, options);
  const fields = exportColumns(whole, reader.actor.role).filter(([name]) => !unused.includes(name));
  const cellsOf = sheetRowWriter(reader.translate, resource, fields, reader.actor.business);
  async function* batches(): AsyncGenerator<SheetCell[][]> {
    for await (const batch of rows) yield batch.map((row) => cellsOf(row).concat(row.id));
  }
  const sheet = emptySheet(reader, resource, fields);
  const ids: Column = { header: ID_HEADER, format: { type: 'text' }, width: LONG_TEXT_WIDTH };
  return { ...sheet, columns: [...sheet.columns, ids], batches: batches() };
}
