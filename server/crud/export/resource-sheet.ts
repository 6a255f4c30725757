import type { Dimension, Field } from '@/schema/field-types';
import type { NamedField } from '@/schema/fields';
import type { Resource } from '@/schema/resource';
import type { AnyRow } from '@/schema/row';
import {
  exportColumns,
  sheetHeader,
  sheetRowWriter,
  templateColumns,
  type SheetCell,
} from '@/schema/sheet-columns';
import { optionLabel, type Translate } from '@/schema/wording';
import type { Actor } from '@server/platform/actor';
import type { Column, ColumnFormat, Sheet } from '@server/platform/sheets/sheet';

const DECIMALS: Partial<Record<Dimension, number>> = {
  distance: 1,
  volume: 3,
  money: 2,
  unitPrice: 3,
  economy: 2,
};
const LONG_TEXT_WIDTH = 36;

/** Who a sheet is for: their rights, their business's units and their language. */
export interface SheetReader {
  actor: Actor;
  translate: Translate;
}

function formatOf(field: Field): ColumnFormat {
  switch (field.kind) {
    case 'quantity':
      return { type: 'number', decimals: DECIMALS[field.dimension], grouped: true };
    case 'integer':
      return { type: 'number', decimals: 0 };
    case 'date':
      return { type: 'date' };
    case 'instant':
      return { type: 'dateTime' };
    default:
      return { type: 'text' };
  }
}

function choicesOf(translate: Translate, resource: Resource, [name, field]: NamedField): string[] {
  if (field.kind === 'boolean') return [translate(['common.yes']), translate(['common.no'])];
  return field.kind === 'choice'
    ? field.options.map((option) => optionLabel(translate, resource.name, name, option))
    : [];
}

function emptySheet({ actor, translate }: SheetReader, resource: Resource, fields: NamedField[]): Sheet {
  const columns = fields.map(([name, field]): Column => {
    const isLong =
      field.kind === 'links' || field.kind === 'data' || (field.kind === 'text' && field.multiline);
    return {
      header: sheetHeader(translate, resource, [name, field], actor.business),
      format: formatOf(field),
      width: isLong ? LONG_TEXT_WIDTH : undefined,
      choices: choicesOf(translate, resource, [name, field]),
    };
  });
  return { name: translate([`resources.${resource.name}.many`]), columns, batches: [] };
}

/** The headers of what an import can set, and no rows: an example could be imported by mistake. */
export function templateSheet(reader: SheetReader, resource: Resource): Sheet {
  return emptySheet(reader, resource, templateColumns(resource, reader.actor.role));
}

export function exportSheet(reader: SheetReader, resource: Resource, rows: AsyncIterable<AnyRow[]>): Sheet {
  const fields = exportColumns(resource, reader.actor.role);
  const cellsOf = sheetRowWriter(reader.translate, resource, fields, reader.actor.business);
  async function* batches(): AsyncGenerator<SheetCell[][]> {
    for await (const batch of rows) yield batch.map(cellsOf);
  }
  return { ...emptySheet(reader, resource, fields), batches: batches() };
}
