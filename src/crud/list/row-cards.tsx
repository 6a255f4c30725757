import Box from '@mui/material/Box';
import Checkbox from '@mui/material/Checkbox';
import Typography from '@mui/material/Typography';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { RowProps } from '@/crud/extensions/extension';
import { useOpenRow } from '@/crud/routes';
import { useWording } from '@/crud/use-wording';
import type { Resource } from '@/schema/resource';
import type { AnyRow } from '@/schema/row';
import type { Column } from './use-columns';
import type { Selection } from './use-selection';

export interface RowsProps {
  resource: Resource;
  rows: AnyRow[];
  columns: Column[];
  /** What ends each row. */
  action?: (row: AnyRow) => ReactNode;
}

/** A field's name in the words of its own row, which may count hours where the next counts distance. */
function Caption({ resource, row, name, label }: RowProps & Pick<Column, 'name' | 'label'>): string {
  const wording = useWording(resource, row);
  return Object.hasOwn(resource.fields, name) ? wording.field(name) : label;
}

/** Rows for a narrow screen. A field with no value takes no room. */
export function RowCards({
  resource,
  rows,
  columns,
  action,
  selection,
}: RowsProps & { selection?: Selection }): ReactElement {
  const { t } = useTranslation();
  const wording = useWording(resource);
  const openRow = useOpenRow(resource);
  const selected = selection?.rows.map(({ id }) => id) ?? [];

  return (
    <Box component="ul" aria-label={wording.phrase('many')} sx={{ m: 0, p: 0, listStyle: 'none' }}>
      {rows.map((row) => (
        <Box
          key={row.id}
          component="li"
          data-id={row.id}
          onClick={(event) => openRow(row.id, event)}
          sx={{ px: 2, pt: 1, pb: 1.5, '& + &': { borderTop: 1, borderColor: 'divider' } }}
        >
          <Box sx={{ display: 'flex', alignItems: 'center', minHeight: 40, mr: -1 }}>
            {selection && (
              <Checkbox
                edge="start"
                checked={selected.includes(row.id)}
                inputProps={{ 'aria-label': t('crud.list.select', { name: wording.title(row) }) }}
                onChange={(_event, isOn) =>
                  selection.select(isOn ? [...selected, row.id] : selected.filter((id) => id !== row.id))
                }
              />
            )}
            <Box sx={{ flex: 1, minWidth: 0, overflow: 'hidden' }}>
              {columns.find(({ isTitle }) => isTitle)?.render(row)}
            </Box>
            {action?.(row)}
          </Box>
          <Box
            component="dl"
            sx={{
              display: 'grid',
              gridTemplateColumns: 'repeat(auto-fill, minmax(112px, 1fr))',
              gridAutoFlow: 'dense',
              gap: '6px 16px',
              m: 0,
            }}
          >
            {columns
              .filter((column) => !column.isTitle && column.hasValue(row))
              .map(({ name, label, isWide, render }) => (
                <Box key={name} sx={{ minWidth: 0, gridColumn: isWide ? '1 / -1' : undefined }}>
                  <Typography component="dt" variant="caption" color="text.secondary" noWrap>
                    <Caption {...{ resource, row, name, label }} />
                  </Typography>
                  <Typography component="dd" variant="body2" sx={{ overflowWrap: 'anywhere' }}>
                    {render(row)}
                  </Typography>
                </Box>
              ))}
          </Box>
        </Box>
      ))}
    </Box>
  );
}
