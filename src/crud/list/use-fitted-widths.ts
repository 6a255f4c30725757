import { useLayoutEffect, useState, type RefObject } from 'react';
import { sum } from '@/domain/fuel/statistics';

/** The class of each element whose content a column must hold. It lies in a cell or a header that has `data-field`. */
export const FITTED = 'fitted';

/** The same for a header's title with its sorting arrow, which the grid draws itself. */
const MEASURED = `.${FITTED}, .MuiDataGrid-columnHeaderTitleContainer`;

/** For the grid's own styles: while it is being measured, each content takes the width that is asked about. */
export const MEASURING_STYLE = {
  [`&[data-measuring] :is(${MEASURED})`]: { flex: 'none', width: 'var(--measured-width)' },
};

/** On each side of a cell's content. */
export const CELL_PADDING = 6;

/** Past these, a text wraps, and a single word is broken, rather than take the room of the other columns. */
const WIDEST = { 'min-content': 220, 'max-content': 280 };

export interface FittedWidth {
  /** The minimum width, below which some content would be cut. */
  least: number;
  /** The column's `flex`: its share of the grid's width. */
  share: number;
}

function measure(grid: HTMLElement, names: string[], width: keyof typeof WIDEST): number[] {
  grid.dataset.measuring = '';
  grid.style.setProperty('--measured-width', width);
  const widths = names.map((name) => {
    const contents = grid.querySelectorAll(`[data-field="${name}"] :is(${MEASURED})`);
    const widest = Math.max(0, ...[...contents].map((content) => content.getBoundingClientRect().width));
    return Math.ceil(Math.min(widest, WIDEST[width])) + 2 * CELL_PADDING + 1;
  });
  delete grid.dataset.measuring;
  return widths;
}

/** As a table lays itself out: every column gets its minimum, and the rest goes first to those whose text wraps. */
function fit(grid: HTMLElement, names: string[], reserved: number): Record<string, FittedWidth> {
  const [least, unwrapped] = [measure(grid, names, 'min-content'), measure(grid, names, 'max-content')];
  const spare = Math.max(0, grid.clientWidth - reserved - sum(least));
  const part = Math.min(1, spare / Math.max(1, sum(unwrapped) - sum(least)));
  return Object.fromEntries(
    names.map((name, at) => {
      const [low = 0, high = 0] = [least[at], unwrapped[at]];
      return [name, { least: low, share: Math.round(low + (high - low) * part) }];
    }),
  );
}

/**
 * The widths of a grid's columns, from what they hold: no width set by hand suits every language, currency and name.
 * `reserved` is the room of the columns that are not named.
 */
export function useFittedWidths(
  gridRef: RefObject<HTMLElement | null>,
  names: string[],
  reserved: number,
): Partial<Record<string, FittedWidth>> {
  const [widths, setWidths] = useState({});
  const joinedNames = names.join();

  useLayoutEffect(() => {
    const grid = gridRef.current;
    if (!grid) return undefined;
    const refit = (): void => {
      const next = fit(grid, joinedNames.split(','), reserved);
      setWidths((last) => (JSON.stringify(last) === JSON.stringify(next) ? last : next));
    };
    // Rows come and go, some cells load late, and so does the typeface.
    const [changes, sizes] = [new MutationObserver(refit), new ResizeObserver(refit)];
    changes.observe(grid, { subtree: true, childList: true, characterData: true });
    sizes.observe(grid);
    document.fonts.addEventListener('loadingdone', refit);
    return () => {
      changes.disconnect();
      sizes.disconnect();
      document.fonts.removeEventListener('loadingdone', refit);
    };
  }, [gridRef, joinedNames, reserved]);

  return widths;
}
