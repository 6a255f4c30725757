import ViewColumnOutlined from '@mui/icons-material/ViewColumnOutlined';
import Button from '@mui/material/Button';
import Checkbox from '@mui/material/Checkbox';
import FormControlLabel from '@mui/material/FormControlLabel';
import FormGroup from '@mui/material/FormGroup';
import IconButton from '@mui/material/IconButton';
import Popover from '@mui/material/Popover';
import ToggleButton from '@mui/material/ToggleButton';
import ToggleButtonGroup from '@mui/material/ToggleButtonGroup';
import Tooltip from '@mui/material/Tooltip';
import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { DENSITIES, type ListView } from './use-list-view';

export function ViewMenu({ view }: { view: ListView }): ReactElement {
  const { t } = useTranslation();
  const [anchor, setAnchor] = useState<HTMLElement>();
  return (
    <>
      <Tooltip title={t('crud.list.view')}>
        <IconButton aria-haspopup="dialog" onClick={(event) => setAnchor(event.currentTarget)}>
          <ViewColumnOutlined />
        </IconButton>
      </Tooltip>
      <Popover
        open={anchor !== undefined}
        anchorEl={anchor}
        onClose={() => setAnchor(undefined)}
        anchorOrigin={{ vertical: 'bottom', horizontal: 'right' }}
        transformOrigin={{ vertical: 'top', horizontal: 'right' }}
        slotProps={{ paper: { role: 'dialog', 'aria-label': t('crud.list.view'), sx: { p: 2 } } }}
      >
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
        <FormGroup
          role="group"
          aria-label={t('crud.list.columns')}
          sx={{ flexWrap: 'nowrap', maxHeight: 360, overflowY: 'auto', my: 1, pl: 1 }}
        >
          {view.columns.map((column) => (
            <FormControlLabel
              key={column.name}
              label={column.label}
              disabled={column.isTitle}
              checked={view.shown.includes(column)}
              onChange={(_event, isShown) => view.showColumn(column.name, isShown)}
              control={<Checkbox size="small" sx={{ py: 0.75 }} />}
            />
          ))}
        </FormGroup>
        <Button size="small" onClick={view.reset}>
          {t('crud.list.reset')}
        </Button>
      </Popover>
    </>
  );
}
