import type { ReactElement } from 'react';
import { DataTable } from '@/components/data-table';
import { useOpenRow } from '@/crud/routes';
import { useWording } from '@/crud/use-wording';
import type { RowsProps } from './row-cards';

/** A few rows, without the weight of the grid. */
export function RowTable({ resource, rows, columns, action }: RowsProps): ReactElement {
  const wording = useWording(resource);
  const openRow = useOpenRow(resource);
  // A column's width is for the grid.
  const filled = columns
    .filter((column) => column.isTitle || rows.some(column.hasValue))
    .map(({ width, ...column }) => column);
  return (
    <DataTable
      label={wording.phrase('many')}
      columns={action ? [...filled, { render: action, isFigure: true }] : filled}
      rows={rows}
      rowKey={({ id }) => id}
      onRowClick={({ id }, event) => openRow(id, event)}
      inset={2.5}
    />
  );
}
