import type { DecimalMark } from '@/domain/import/contract';
import { wallClock } from '@/domain/import/wall-clock';
import { valueAt } from '@/schema/custom-fields';
import { dimensionOf } from '@/schema/dimensions';
import type { NamedField } from '@/schema/fields';
import type { Resource } from '@/schema/resource';
import type { AnyRow } from '@/schema/row';
import {
  csvText,
  ID_HEADER,
  LIST_SEPARATOR,
  sheetHeader,
  sheetUnits,
  type SheetCell,
  type SheetSettings,
} from '@/schema/sheet-columns';
import { fieldLabel, optionLabel, textLabel, type Translate } from '@/schema/wording';

export interface TextSettings {
  resource: Resource;
  translate: Translate;
  business: SheetSettings;
  /** That of the spreadsheet which will read the numbers. */
  decimal: DecimalMark;
}

function cellOf({ resource, translate, business }: TextSettings, row: AnyRow, column: NamedField): SheetCell {
  const [name, field] = column;
  const value = valueAt(row, name) as string | number | boolean | string[] | null | undefined;
  if (value === null || value === undefined) return null;
  if (typeof value === 'boolean') return translate([value ? 'common.yes' : 'common.no']);
  const each = (word: (item: string | number) => string | undefined): string =>
    [value].flat().map(word).join(LIST_SEPARATOR);
  switch (field.kind) {
    case 'text':
      return textLabel(translate, resource.name, [name, field], String(value));
    case 'reference':
    case 'links':
      return each((id) => row.labels[id]);
    case 'choice':
    case 'data':
      return each((option) => optionLabel(translate, resource.name, name, option));
    case 'instant':
      return {
        date: new Date(wallClock(business.timeZone).readingAt(Date.parse(String(value)))),
        hasTime: true,
      };
    case 'quantity':
      if (field.dimension !== 'economy') return Number(value);
      return Number(sheetUnits(business)[dimensionOf(field, row)].convert(Number(value)).toFixed(3));
    default:
      return value as string | number;
  }
}

/** Text that a spreadsheet would run is guarded, and text that would break the table is quoted. */
function written(cell: SheetCell, decimal: DecimalMark): string {
  const text = csvText(cell);
  if (typeof cell === 'number') return text.replace('.', decimal);
  return /["\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

export function cellAsText(settings: TextSettings, row: AnyRow, column: NamedField): string {
  return written(cellOf(settings, row, column), settings.decimal);
}

/** Rows as a spreadsheet pastes them. With an export's headers and ids, they can be pasted back into an import. */
export function rowsAsText(settings: TextSettings, rows: readonly AnyRow[], columns: NamedField[]): string {
  const { resource, translate, business, decimal } = settings;
  const declared = Object.keys(resource.fields).map((name) => fieldLabel(translate, resource.name, name));
  const headers = columns.map(([name, field]) => {
    const label = field.custom?.label;
    if (label === undefined) return sheetHeader(translate, resource, [name, field], business);
    // As in an export, a custom field that is called what a declared one is has its name beside it.
    const isTaken = [...declared, ID_HEADER].some((other) => other.toLowerCase() === label.toLowerCase());
    return isTaken ? `${label} [${name}]` : label;
  });
  const lines = rows.map((row) => [...columns.map((column) => cellOf(settings, row, column)), row.id]);
  return [[...headers, ID_HEADER], ...lines]
    .map((cells) => cells.map((cell) => written(cell, decimal)).join('\t'))
    .join('\n');
}
