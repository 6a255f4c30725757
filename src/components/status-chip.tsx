import Chip from '@mui/material/Chip';
import type { ReactElement } from 'react';

export type Tone = 'default' | 'primary' | 'info' | 'success' | 'warning' | 'error';

/** A state as a word. The colour only adds to it. */
export function StatusChip({ label, tone = 'default' }: { label: string; tone?: Tone }): ReactElement {
  return <Chip component="span" size="small" variant="outlined" color={tone} label={label} />;
}
