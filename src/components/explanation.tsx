import InfoOutlined from '@mui/icons-material/InfoOutlined';
import IconButton from '@mui/material/IconButton';
import Popover from '@mui/material/Popover';
import Typography from '@mui/material/Typography';
import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';

/** A small button that tells how the figure of this name is worked out. */
export function Explanation({ name, text }: { name: string; text: string }): ReactElement {
  const { t } = useTranslation();
  const [anchor, setAnchor] = useState<HTMLElement>();
  return (
    <>
      <IconButton
        size="small"
        aria-label={t('dashboard.how', { name })}
        aria-haspopup="dialog"
        onClick={({ currentTarget }) => setAnchor(currentTarget)}
        sx={{ my: -0.75, flex: 'none' }}
      >
        <InfoOutlined sx={{ fontSize: 16 }} />
      </IconButton>
      {anchor && (
        <Popover
          open
          anchorEl={anchor}
          onClose={() => setAnchor(undefined)}
          anchorOrigin={{ vertical: 'bottom', horizontal: 'left' }}
          slotProps={{ paper: { role: 'dialog', 'aria-label': name, sx: { p: 2, width: 320 } } }}
        >
          <Typography variant="subtitle2" component="p" gutterBottom>
            {name}
          </Typography>
          <Typography variant="body2">{text}</Typography>
        </Popover>
      )}
    </>
  );
}
