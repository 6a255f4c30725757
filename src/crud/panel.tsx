import Box from '@mui/material/Box';
import Paper from '@mui/material/Paper';
import Typography from '@mui/material/Typography';
import { useId, type ReactElement, type ReactNode } from 'react';

/** A link in a home panel's list: a plate, what is the matter, and a figure. */
export const PANEL_LINE = {
  display: 'grid',
  gridTemplateColumns: { xs: 'auto 1fr', sm: 'minmax(110px, auto) 1fr auto' },
  alignItems: 'center',
  columnGap: 1.5,
  rowGap: 0.5,
  minHeight: 44,
  py: 0.75,
  borderTop: 1,
  borderColor: 'divider',
  color: 'text.secondary',
  textDecoration: 'none',
  '&:hover': { bgcolor: 'action.hover' },
};

interface PanelProps {
  title: string;
  actions?: ReactNode;
  children: ReactNode;
}

/** A headed card of a form or a detail view. */
export function Panel({ title, actions, children }: PanelProps): ReactElement {
  const id = useId();
  return (
    <Paper
      component="section"
      variant="outlined"
      aria-labelledby={id}
      sx={{ p: { xs: 2, sm: 2.5 }, minWidth: 0 }}
    >
      <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: '4px 8px', mb: 2 }}>
        <Typography id={id} variant="h3" component="h2" sx={{ mr: 'auto' }}>
          {title}
        </Typography>
        {actions && <Box sx={{ display: 'flex', flexWrap: 'wrap', columnGap: 1, mx: -0.5 }}>{actions}</Box>}
      </Box>
      {children}
    </Paper>
  );
}
