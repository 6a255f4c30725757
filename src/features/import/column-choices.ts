import type { ColumnChoices, FileColumn } from '@/domain/import/contract';

/** The field that a column is read into: the user's choice at once, while the report is still of the one before. */
export function fieldOf(column: FileColumn, choices: ColumnChoices = {}): string | null {
  const chosen = Object.keys(choices).find((field) => choices[field] === column.index);
  return chosen ?? (column.field !== null && column.field in choices ? null : column.field);
}

/** The choices once a column is given to a field, or to none. The field that it had is left without one. */
export function assignColumn(
  column: FileColumn,
  field: string | null,
  choices: ColumnChoices = {},
): ColumnChoices {
  const previous = fieldOf(column, choices);
  return { ...choices, ...(previous && { [previous]: null }), ...(field && { [field]: column.index }) };
}
