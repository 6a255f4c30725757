import { textOf, type Cell } from '@/domain/import/cell';
import type { Role } from '@/domain/roles';
import { isUpload } from './field-kinds';
import type { Dimension, Field } from './field-types';
import { readableFields, writableFields, type NamedField } from './fields';
import type { Resource } from './resource';
import { shownUnits, type ShownSettings, type ShownUnit } from './shown-units';
import { fieldLabel, type Translate } from './wording';

/*
 * Our own sheet, which export writes and import reads: one row of headers, then a row for each record. A header
 * names its unit, currency or zone, so the sheet means the same in any business.
 */

export interface SheetSettings extends ShownSettings {
  currency: string;
  timeZone: string;
}

export type { DateCell } from '@/domain/import/cell';

export type SheetCell = Cell | null;

/** Between the labels of a links field, and between codes. */
export const LIST_SEPARATOR = '; ';

/** Heads the column of ids, in every language. An import with `update` finds its rows by it. */
export const ID_HEADER = 'ID';

function fitsInCell([, field]: NamedField): boolean {
  if (field.kind === 'data') return field.structure === 'codes' || field.structure === 'texts';
  return !isUpload(field) && !field.transient && field.exported !== false;
}

/** What an export holds: every field that the role reads and a cell can hold, the derived ones too. */
export function exportColumns(resource: Resource, role: Role): NamedField[] {
  return readableFields(resource, role).filter(fitsInCell);
}

/** What a template holds, and what any import can set. Never a password. */
export function templateColumns(resource: Resource, role: Role): NamedField[] {
  return writableFields(resource, role, 'create').filter(fitsInCell);
}

export function sheetUnits(settings: SheetSettings): Record<Dimension, ShownUnit> {
  return shownUnits(settings, { litre: 'l', money: settings.currency });
}

function unitOf(field: Field, settings: SheetSettings): string | undefined {
  if (field.kind === 'instant') return settings.timeZone;
  return field.kind === 'quantity' ? sheetUnits(settings)[field.dimension].unit : undefined;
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
