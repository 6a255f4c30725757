import ArrowDownward from '@mui/icons-material/ArrowDownward';
import ArrowUpward from '@mui/icons-material/ArrowUpward';
import Box from '@mui/material/Box';
import IconButton from '@mui/material/IconButton';
import MenuItem from '@mui/material/MenuItem';
import TextField from '@mui/material/TextField';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { toCrudSort } from './list-query';
import type { Column } from './use-columns';
import type { ResourceListState } from './use-resource-list';

/** Sorts cards, which have no headers to click. */
export function SortSelect({ list, columns }: { list: ResourceListState; columns: Column[] }): ReactElement {
  const { t } = useTranslation();
  const { field, order } = toCrudSort(list.query.sort);
  const isDescending = order === 'desc';
  return (
    <Box sx={{ display: 'flex', flex: '1 1 160px', minWidth: 0 }}>
      <TextField
        select
        size="small"
        label={t('crud.list.sort')}
        value={field}
        onChange={({ target }) => list.change({ sort: target.value })}
      >
        {columns
          .filter((column) => column.name === field || (column.isSortable && column.shownByDefault))
          .map(({ name, label }) => (
            <MenuItem key={name} value={name}>
              {label}
            </MenuItem>
          ))}
      </TextField>
      <IconButton
        aria-label={t('crud.list.descending')}
        aria-pressed={isDescending}
        onClick={() => list.change({ sort: isDescending ? field : `-${field}` })}
      >
        {isDescending ? <ArrowDownward /> : <ArrowUpward />}
      </IconButton>
    </Box>
  );
}
