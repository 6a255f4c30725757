import Box from '@mui/material/Box';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';

interface MessageViewProps {
  icon: ReactNode;
  title: string;
  message: string;
  /** `h2` when the page already has its heading. */
  level?: 'h1' | 'h2';
  /** What can be done next. */
  children?: ReactNode;
}

/** Fills a page that has nothing else to show. */
export function MessageView({ icon, title, message, level = 'h1', children }: MessageViewProps): ReactNode {
  return (
    <Stack spacing={1.5} sx={{ alignItems: 'center', textAlign: 'center', px: 2, py: { xs: 6, md: 12 } }}>
      <Box
        sx={{ display: 'flex', p: 2, borderRadius: '50%', bgcolor: 'action.selected', color: 'primary.main' }}
      >
        {icon}
      </Box>
      <Typography variant={level}>{title}</Typography>
      <Typography color="text.secondary" sx={{ maxWidth: 440, pb: 1 }}>
        {message}
      </Typography>
      {children}
    </Stack>
  );
}
