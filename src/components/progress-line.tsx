import Box from '@mui/material/Box';
import LinearProgress from '@mui/material/LinearProgress';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';

interface ProgressLineProps {
  label: string;
  /** From 0 to 1. Without it, the bar only shows that work goes on. */
  fraction?: number;
}

export function ProgressLine({ label, fraction }: ProgressLineProps): ReactElement {
  const { language } = useTranslation().i18n;
  const isKnown = fraction !== undefined;
  return (
    <Box sx={{ flex: 1, minWidth: 0 }}>
      <Box sx={{ display: 'flex', justifyContent: 'space-between', gap: 2, mb: 1 }}>
        <Typography role="status" variant="body2" color="text.secondary">
          {label}
        </Typography>
        <Typography variant="subtitle2" component="span">
          {isKnown && fraction.toLocaleString(language, { style: 'percent' })}
        </Typography>
      </Box>
      <LinearProgress
        // A new bar for each stage, or it would slide backwards from where the last one was.
        key={`${label} ${isKnown}`}
        aria-label={label}
        variant={isKnown ? 'determinate' : 'indeterminate'}
        value={isKnown ? fraction * 100 : undefined}
        sx={{ height: 6, borderRadius: 3 }}
      />
    </Box>
  );
}
