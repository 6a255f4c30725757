import Add from '@mui/icons-material/Add';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { useList } from '@refinedev/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { defaultQuery, toCrudSort } from '@/crud/list/list-query';
import { LoadFailure, LoadingRows } from '@/crud/list/list-states';
import { RowCards } from '@/crud/list/row-cards';
import { RowTable } from '@/crud/list/row-table';
import { useColumns } from '@/crud/list/use-columns';
import { Panel } from '@/crud/panel';
import { newRoute } from '@/crud/routes';
import { useIsPhone } from '@/crud/use-is-phone';
import { useWording } from '@/crud/use-wording';
import type { ApiError } from '@/providers/api-error';
import { useViewer } from '@/providers/business-context';
import { can } from '@/schema/access';
import { writableFields } from '@/schema/fields';
import { routeOf } from '@/schema/resource';
import type { AnyRow } from '@/schema/row';
import type { Relation } from './relations';

const SHOWN = 5;

/** The first few rows that refer to `row`, with ways to add one and to see them all. */
export function RelatedPanel({ relation, row }: { relation: Relation; row: AnyRow }): ReactElement {
  const { source, name } = relation;
  const { t } = useTranslation();
  const wording = useWording(source);
  const viewer = useViewer();
  const Rows = useIsPhone() ? RowCards : RowTable;
  const columns = useColumns(source).filter((column) => column.shownByDefault && column.name !== name);
  const { query, result } = useList<AnyRow, ApiError>({
    resource: source.name,
    pagination: { currentPage: 1, pageSize: SHOWN },
    sorters: [toCrudSort(defaultQuery(source).sort)],
    filters: [{ field: name, operator: 'eq', value: row.id }],
    errorNotification: false,
  });
  const canAdd =
    !row.archived &&
    can(source, viewer, 'create') &&
    writableFields(source, viewer.role, 'create').some(([writable]) => writable === name);

  const actions = (
    <>
      {canAdd && (
        <Button size="small" startIcon={<Add />} component={Link} to={newRoute(source, { [name]: row.id })}>
          {wording.phrase('add')}
        </Button>
      )}
      {result.data.length > 0 && (
        <Button size="small" component={Link} to={`${routeOf(source)}?${name}=${row.id}`}>
          {t('crud.related.seeAll', { count: result.total })}
        </Button>
      )}
    </>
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
