import Box from '@mui/material/Box';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import { useId, type ReactElement, type ReactNode } from 'react';

interface SectionProps {
  title: string;
  intro?: string;
  action?: ReactNode;
  children: ReactNode;
}

/** A headed part of a step. */
export function Section({ title, intro, action, children }: SectionProps): ReactElement {
  const id = useId();
  return (
    <Stack component="section" aria-labelledby={id} spacing={2}>
      <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 1.5 }}>
        <Box sx={{ flex: '1 1 280px' }}>
          <Typography id={id} variant="h3">
            {title}
          </Typography>
          {intro && (
            <Typography variant="body2" color="text.secondary" sx={{ mt: 0.5 }}>
              {intro}
            </Typography>
          )}
        </Box>
        {action}
      </Box>
      {children}
    </Stack>
  );
}
