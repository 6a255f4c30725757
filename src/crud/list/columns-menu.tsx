import ArrowDownward from '@mui/icons-material/ArrowDownward';
import ArrowUpward from '@mui/icons-material/ArrowUpward';
import ViewColumnOutlined from '@mui/icons-material/ViewColumnOutlined';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Checkbox from '@mui/material/Checkbox';
import FormControlLabel from '@mui/material/FormControlLabel';
import IconButton from '@mui/material/IconButton';
import ToggleButton from '@mui/material/ToggleButton';
import ToggleButtonGroup from '@mui/material/ToggleButtonGroup';
import Tooltip from '@mui/material/Tooltip';
import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useIsPhone } from '@/crud/use-is-phone';
import { ListPopover } from './list-popover';
import { SortSelect } from './sort-select';
import type { ListQueryState } from './use-list-query';
import { DENSITIES, type ListView } from './use-list-view';

const LINE_STYLE = { display: 'flex', alignItems: 'center', pl: 1, '&[draggable=true]': { cursor: 'grab' } };

/** The shown columns in their order, to be dragged or moved by their arrows, and then the others. */
function ColumnList({ view }: { view: ListView }): ReactElement {
  const { t } = useTranslation();
  const [dragged, setDragged] = useState<string>();
  const { shown, moveColumn } = view;
  return (
    <Box
      role="group"
      aria-label={t('crud.list.columns')}
      sx={{ maxHeight: 'min(400px, 45vh)', overflowY: 'auto' }}
    >
      {[...shown, ...view.columns.filter((column) => !shown.includes(column))].map(
        ({ name, label, isTitle }, place) => {
          const isShown = place < shown.length;
          const arrow = (way: 'up' | 'down', to: number): ReactElement => (
            <IconButton
              size="small"
              aria-label={t(`lists.columns.${way}`, { name: label })}
              // Not `disabled`, which would drop the focus of someone who has just moved a column to the end.
              aria-disabled={!shown[to]}
              onClick={() => shown[to] && moveColumn(name, to)}
              sx={{ opacity: shown[to] ? 1 : 0.3 }}
            >
              {way === 'up' ? <ArrowUpward fontSize="inherit" /> : <ArrowDownward fontSize="inherit" />}
            </IconButton>
          );
          return (
            <Box
              key={name}
              draggable={isShown}
              onDragStart={() => setDragged(name)}
              onDragEnd={() => setDragged(undefined)}
              onDragOver={(event) => isShown && dragged && event.preventDefault()}
              onDrop={() => dragged && moveColumn(dragged, place)}
              sx={{
                ...LINE_STYLE,
                ...(place === shown.length && { borderTop: 1, borderColor: 'divider', mt: 0.5, pt: 0.5 }),
              }}
            >
              <FormControlLabel
                label={label}
                disabled={isTitle}
                checked={isShown}
                onChange={(_event, isOn) => view.showColumn(name, isOn)}
                control={<Checkbox size="small" sx={{ py: 0.75 }} />}
                sx={{ flex: 1, mr: 0, overflowWrap: 'anywhere' }}
              />
              {isShown && arrow('up', place - 1)}
              {isShown && arrow('down', place + 1)}
            </Box>
          );
        },
      )}
    </Box>
  );
}

/** Chooses and orders the columns, which on a phone are the lines of each card. */
export function ColumnsMenu({ list, view }: { list: ListQueryState; view: ListView }): ReactElement {
  const { t } = useTranslation();
  const isPhone = useIsPhone();
  const [anchor, setAnchor] = useState<HTMLElement>();
  const label = t(isPhone ? 'crud.list.columns' : 'crud.list.view');
  return (
    <>
      <Tooltip title={label}>
        <IconButton aria-haspopup="dialog" onClick={(event) => setAnchor(event.currentTarget)}>
          <ViewColumnOutlined />
        </IconButton>
      </Tooltip>
      {anchor && (
        <ListPopover anchor={anchor} label={label} side="right" onClose={() => setAnchor(undefined)}>
          <Box sx={{ display: 'grid', gridTemplateColumns: '100%', gap: 1.5, p: 2 }}>
            {!isPhone && (
              <>
                <SortSelect list={list} />
                <ToggleButtonGroup
                  exclusive
                  fullWidth
                  size="small"
                  value={view.density}
                  aria-label={t('crud.list.density')}
                >
                  {DENSITIES.map((density) => (
                    <ToggleButton key={density} value={density} onClick={() => view.setDensity(density)}>
                      {t(`crud.list.densities.${density}`)}
                    </ToggleButton>
                  ))}
                </ToggleButtonGroup>
              </>
            )}
            <ColumnList view={view} />
            <Button size="small" onClick={view.reset} sx={{ justifySelf: 'start' }}>
              {t('crud.list.reset')}
            </Button>
          </Box>
        </ListPopover>
      )}
    </>
  );
}
