import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import { useList } from '@refinedev/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { DataTable } from '@/components/data-table';
import { DialogHost } from '@/crud/actions/dialog-host';
import { useAdditions } from '@/crud/extensions/use-additions';
import { defaultQuery, toCrudSort } from '@/crud/list/list-query';
import { LoadFailure, LoadingRows } from '@/crud/list/list-states';
import { RowCards, type RowsProps } from '@/crud/list/row-cards';
import { useColumns } from '@/crud/list/use-columns';
import { Panel } from '@/crud/panel';
import { useOpenRow } from '@/crud/routes';
import { useIsPhone } from '@/crud/use-is-phone';
import { useWording } from '@/crud/use-wording';
import type { ApiError } from '@/client/api-error';
import type { AnyRow } from '@/schema/row';
import { RelatedActions } from './related-actions';
import type { Relation } from './relations';

/** A few rows, without the weight of the grid. */
function RowTable({ resource, rows, columns, action }: RowsProps): ReactElement {
  const wording = useWording(resource);
  const openRow = useOpenRow(resource);
  // A column's width is for the grid.
  const filled = columns
    .filter((column) => column.isTitle || rows.some(column.hasValue))
    .map(({ width, ...column }) => ({
      ...column,
      wraps: resource.fields[column.name]?.kind === 'text' && !column.isTitle,
    }));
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

const SHOWN = 5;

/** The first few rows that refer to `row`, with ways to add one and to see them all. */
export function RelatedPanel({ relation, row }: { relation: Relation; row: AnyRow }): ReactElement | null {
  const { source, name } = relation;
  const { t } = useTranslation();
  const wording = useWording(source);
  const Rows = useIsPhone() ? RowCards : RowTable;
  // A business's own fields are left to the grid, which has the room for them.
  const columns = useColumns(source).filter(
    (column) => column.shownByDefault && column.name !== name && !column.name.startsWith('custom.'),
  );
  const { query, result } = useList<AnyRow, ApiError>({
    resource: source.name,
    pagination: { currentPage: 1, pageSize: SHOWN },
    sorters: [toCrudSort(defaultQuery(source).sort)],
    filters: [{ field: name, operator: 'eq', value: row.id }],
    errorNotification: false,
  });
  if (useAdditions(source).seldomUsed && result.data.length === 0) return null;
  const actions = (
    <DialogHost>
      <RelatedActions relation={relation} row={row} total={result.total ?? 0} />
    </DialogHost>
  );

  return (
    <Panel title={wording.phrase('many')} actions={actions}>
      {query.isSuccess && result.data.length === 0 ? (
        <Typography color="text.secondary">{t('crud.related.none')}</Typography>
      ) : (
        <Box sx={{ mx: { xs: -2, sm: -2.5 }, mt: -1, mb: -1.5 }}>
          {query.isPending && <LoadingRows count={2} />}
          {query.error && <LoadFailure error={query.error} onRetry={() => void query.refetch()} />}
          {result.data.length > 0 && <Rows resource={source} rows={result.data} columns={columns} />}
        </Box>
      )}
    </Panel>
  );
}
