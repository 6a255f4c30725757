import { textOf, type Cell } from '@/domain/import/cell';
import { wallClock } from '@/domain/import/wall-clock';
import type { Role } from '@/domain/roles';
import type { Units } from '@/domain/units';
import type { Field } from './field-types';
import { readableFields, writableFields, type NamedField } from './fields';
import type { Resource } from './resource';
import type { AnyRow } from './row';
import { fieldLabel, optionLabel, textLabel, type Translate } from './wording';

/*
 * Our own sheet, which export writes and import reads: one row of headers, then a row for each record. A header
 * names its unit, currency or zone, so the sheet means the same in any business.
 */

export interface SheetSettings extends Units {
  currency: string;
  timeZone: string;
}

export type { DateCell } from '@/domain/import/cell';

export type SheetCell = Cell | null;

/** Between the labels of a links field, and between codes. */
export const LIST_SEPARATOR = '; ';

function fitsInCell([, field]: NamedField): boolean {
  if (field.kind === 'data') return field.structure === 'codes';
  return field.kind !== 'image' && !field.transient;
}

/** What an export holds: every field that the role reads and a cell can hold, the derived ones too. */
export function exportColumns(resource: Resource, role: Role): NamedField[] {
  return readableFields(resource, role).filter(fitsInCell);
}

/** What a template holds, and what any import can set. Never a password. */
export function templateColumns(resource: Resource, role: Role): NamedField[] {
  return writableFields(resource, role, 'create').filter(fitsInCell);
}

function unitOf(field: Field, settings: SheetSettings): string | undefined {
  if (field.kind === 'instant') return settings.timeZone;
  if (field.kind !== 'quantity') return undefined;
  const { distanceUnit, volumeUnit, currency } = settings;
  return {
    distance: distanceUnit,
    volume: volumeUnit,
    money: currency,
    unitPrice: `${currency}/${volumeUnit}`,
    economy: `${distanceUnit}/${volumeUnit}`,
    percent: '%',
    level: '%',
    plain: undefined,
  }[field.dimension];
}

export function sheetHeader(
  translate: Translate,
  resource: Resource,
  [name, field]: NamedField,
  settings: SheetSettings,
): string {
  const label = fieldLabel(translate, resource.name, name);
  const unit = unitOf(field, settings);
  return unit ? `${label} (${unit})` : label;
}

/** Makes the function that turns a row, as the API gives it, into its cells. */
export function sheetRowWriter(
  translate: Translate,
  resource: Resource,
  columns: readonly NamedField[],
  { timeZone }: SheetSettings,
): (row: AnyRow) => SheetCell[] {
  const clock = wallClock(timeZone);
  const words = new Map<string, string>();
  const wordFor = (name: string, option: string | number | boolean): string => {
    const key = `${name}.${option}`;
    const word =
      words.get(key) ??
      (typeof option === 'boolean'
        ? translate([option ? 'common.yes' : 'common.no'])
        : optionLabel(translate, resource.name, name, option));
    words.set(key, word);
    return word;
  };
  const instantCell = (text: string): SheetCell => {
    const instant = Math.floor(Date.parse(text) / 1000) * 1000;
    const reading = clock.readingAt(instant);
    // In the hour that the clocks repeat, a reading alone would come back as the earlier one.
    return clock.instantOf(reading) === instant ? { date: new Date(reading), hasTime: true } : text;
  };
  const list = (items: string[]): SheetCell => items.join(LIST_SEPARATOR) || null;

  const cellOf = (row: AnyRow, [name, field]: NamedField): SheetCell => {
    const value = row[name];
    if (value === null || value === undefined) return null;
    switch (field.kind) {
      case 'boolean':
      case 'choice':
        return wordFor(name, value as string | number | boolean);
      case 'text':
        return textLabel(translate, resource.name, [name, field], value as string);
      case 'date':
        return { date: new Date(`${value as string}T00:00:00Z`), hasTime: false };
      case 'instant':
        return instantCell(value as string);
      case 'reference':
        return row.labels[value as string] ?? null;
      case 'links':
        return list((value as string[]).flatMap((id) => row.labels[id] ?? []));
      case 'data':
        return list((value as string[]).map((code) => wordFor(name, code)));
      default:
        return value as string | number;
    }
  };
  return (row) => columns.map((column) => cellOf(row, column));
}

// Text that already starts with the guard gets one more, so that taking one off always gives it back.
const FORMULA = /^'*[=+\-@\t\r]/;

/** A cell in a CSV file, whose delimiter is the comma. In a workbook, text needs no guard and gets none. */
export function csvText(cell: SheetCell): string {
  if (cell === null) return '';
  if (typeof cell === 'number') return String(cell);
  if (typeof cell === 'string') return FORMULA.test(cell) ? `'${cell}` : cell;
  return textOf(cell);
}

/** Undoes the guard that `csvText` puts on text that a spreadsheet would run. */
export function unguardedText(text: string): string {
  return text.startsWith("'") && FORMULA.test(text) ? text.slice(1) : text;
}
