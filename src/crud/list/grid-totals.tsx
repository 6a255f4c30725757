import Box from '@mui/material/Box';
import { gridVisibleColumnDefinitionsSelector, useGridApiContext, useGridSelector } from '@mui/x-data-grid';
import { useEffect, useRef, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { SumLines, SumsFailure } from './column-totals';
import { CELL_PADDING, FITTED } from './use-fitted-widths';
import type { ColumnSums } from './use-sums';

declare module '@mui/x-data-grid' {
  interface FooterPropsOverrides {
    totals: ColumnSums;
  }
}

/** The grid's footer: each total under its column. The free grid has no pinned rows, so this follows its widths and its scrolling. */
export function GridTotals({ totals }: { totals?: ColumnSums }): ReactElement | null {
  const { t } = useTranslation();
  const grid = useGridApiContext();
  const gridColumns = useGridSelector(grid, gridVisibleColumnDefinitionsSelector);
  const line = useRef<HTMLDivElement>(null);
  useEffect(
    () => grid.current.subscribeEvent('scrollPositionChange', ({ left }) => line.current?.scrollTo({ left })),
    [grid],
  );
  if (!totals || totals.columns.length === 0) return null;
  if (totals.hasFailed) return <SumsFailure retry={totals.retry} />;

  const summed = (field: string): string | undefined =>
    totals.columns.find(({ name }) => name === field)?.label;
  const captioned = gridColumns.find(({ field }) => !field.startsWith('_') && !summed(field));
  return (
    <Box
      ref={line}
      role="group"
      aria-label={t('lists.totals.title')}
      aria-busy={!totals.sums}
      sx={{
        display: 'flex',
        overflow: 'hidden',
        py: 1.25,
        borderTop: 1,
        borderColor: 'divider',
        bgcolor: 'action.hover',
      }}
    >
      {gridColumns.map(({ field, computedWidth }) => (
        <div
          key={field}
          data-field={field}
          style={{ display: 'flex', flex: 'none', width: computedWidth, paddingInline: CELL_PADDING }}
        >
          {summed(field) && (
            <div
              role="group"
              aria-label={summed(field)}
              className={FITTED}
              style={{ marginLeft: 'auto', textAlign: 'right' }}
            >
              <SumLines lines={totals.sums?.[field]} />
            </div>
          )}
          {field === captioned?.field && (
            <Box title={t('lists.totals.title')} sx={{ color: 'text.secondary', fontWeight: 600 }}>
              {t('lists.totals.short')}
            </Box>
          )}
        </div>
      ))}
    </Box>
  );
}
