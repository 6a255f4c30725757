import ArrowDownward from '@mui/icons-material/ArrowDownward';
import ArrowUpward from '@mui/icons-material/ArrowUpward';
import Box from '@mui/material/Box';
import IconButton from '@mui/material/IconButton';
import MenuItem from '@mui/material/MenuItem';
import TextField from '@mui/material/TextField';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useFormat } from '@/hooks/use-format';
import { isOrderable } from '@/schema/filters';
import { toCrudSort } from './list-query';
import { useListFields } from './use-list-fields';
import type { ListQueryState } from './use-list-query';

/** Sorts by any field, also one that has no header to click: on a card, in a hidden column, or behind a reference. */
export function SortSelect({ list }: { list: ListQueryState }): ReactElement {
  const { t } = useTranslation();
  const format = useFormat();
  const { field: key, order } = toCrudSort(list.query.sort);
  const { columns } = list.resource.list;
  const fields = useListFields(list.resource)
    .filter((entry) => entry.key === key || (entry.isOffered && isOrderable(entry.field)))
    .toSorted((one, other) => Number(columns.includes(other.key)) - Number(columns.includes(one.key)));
  const sorted = fields.find((entry) => entry.key === key)?.field;
  // The arrow follows the numbers on screen, which in l/100 km fall as the stored ones rise.
  const isDescending =
    (order === 'desc') !== (sorted?.kind === 'quantity' && format.isInverse(sorted.dimension));
  return (
    <Box sx={{ display: 'flex', flex: '1 1 160px', minWidth: 0 }}>
      <TextField
        select
        size="small"
        label={t('crud.list.sort')}
        value={key}
        onChange={({ target }) => list.change({ sort: target.value })}
        slotProps={{ select: { MenuProps: { sx: { maxHeight: 440 } } } }}
      >
        {fields.map((entry) => (
          <MenuItem key={entry.key} value={entry.key} sx={{ whiteSpace: 'normal' }}>
            {entry.label}
          </MenuItem>
        ))}
      </TextField>
      <IconButton
        aria-label={t('crud.list.descending')}
        aria-pressed={isDescending}
        onClick={() => list.change({ sort: order === 'desc' ? key : `-${key}` })}
      >
        {isDescending ? <ArrowDownward /> : <ArrowUpward />}
      </IconButton>
    </Box>
  );
}
