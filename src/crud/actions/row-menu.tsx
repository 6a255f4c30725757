import MoreVert from '@mui/icons-material/MoreVert';
import IconButton from '@mui/material/IconButton';
import ListItemIcon from '@mui/material/ListItemIcon';
import Menu from '@mui/material/Menu';
import MenuItem from '@mui/material/MenuItem';
import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { RowProps } from '@/crud/extensions/extension';
import { useWording } from '@/crud/use-wording';
import { useRowActions } from './use-row-actions';

export function RowMenu({ resource, row }: RowProps): ReactElement | null {
  const { t } = useTranslation();
  const wording = useWording(resource);
  const actions = useRowActions({ resource, row });
  const [anchor, setAnchor] = useState<HTMLElement>();
  if (actions.length === 0) return null;

  return (
    <>
      <IconButton
        size="small"
        aria-haspopup="menu"
        aria-label={t('crud.list.actionsOf', { name: wording.title(row) })}
        onClick={(event) => setAnchor(event.currentTarget)}
      >
        <MoreVert />
      </IconButton>
      {anchor && (
        <Menu open anchorEl={anchor} onClose={() => setAnchor(undefined)}>
          {actions.map(({ label, Icon, danger, run }) => (
            <MenuItem
              key={label}
              sx={{ color: danger ? 'error.main' : undefined }}
              onClick={() => {
                setAnchor(undefined);
                run();
              }}
            >
              <ListItemIcon sx={{ color: danger ? 'inherit' : undefined }}>
                <Icon />
              </ListItemIcon>
              {label}
            </MenuItem>
          ))}
        </Menu>
      )}
    </>
  );
}
