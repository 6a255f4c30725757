import TablePagination from '@mui/material/TablePagination';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useIsPhone } from '@/crud/use-is-phone';
import { PAGE_SIZES } from './list-query';
import type { ResourceListState } from './use-resource-list';

export function ListPagination({ list }: { list: ResourceListState }): ReactElement {
  const { query, total, change } = list;
  const { t } = useTranslation();
  const isPhone = useIsPhone();

  function turnTo(page: number): void {
    change({ page });
    if (isPhone) window.scrollTo({ top: 0 });
  }

  return (
    <TablePagination
      component="div"
      count={total}
      page={Math.max(0, Math.min(query.page, Math.ceil(total / query.size)) - 1)}
      onPageChange={(_event, index) => turnTo(index + 1)}
      rowsPerPage={query.size}
      rowsPerPageOptions={isPhone ? [] : PAGE_SIZES}
      onRowsPerPageChange={({ target }) => change({ size: Number(target.value) })}
      showFirstButton={!isPhone}
      showLastButton={!isPhone}
      labelRowsPerPage={t('crud.list.pageSize')}
      labelDisplayedRows={({ from, to }) => t('crud.list.range', { from, to, total })}
      getItemAriaLabel={(type) => t(`crud.list.pages.${type}`)}
      sx={{ borderTop: 1, borderColor: 'divider' }}
    />
  );
}
