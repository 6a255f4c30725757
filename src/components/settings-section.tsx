import Box from '@mui/material/Box';
import Paper from '@mui/material/Paper';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import { useId, type FormEvent, type ReactNode } from 'react';

interface SettingsSectionProps {
  title: string;
  intro: string;
  danger?: boolean;
  /** Makes it a form. */
  onSubmit?: (event: FormEvent) => void;
  children?: ReactNode;
  actions?: ReactNode;
}

/** A card of a settings page: what it is about on one side, and its controls on the other. */
export function SettingsSection(props: SettingsSectionProps): ReactNode {
  const { title, intro, danger, onSubmit, children, actions } = props;
  const id = useId();
  return (
    <Paper
      variant="outlined"
      aria-labelledby={id}
      {...(onSubmit ? { component: 'form', noValidate: true, onSubmit } : { component: 'section' })}
      sx={{
        display: 'grid',
        gridTemplateColumns: { xs: 'minmax(0, 1fr)', md: children ? '2fr minmax(0, 3fr)' : '1fr auto' },
        columnGap: 5,
        rowGap: 2.5,
        p: { xs: 2, sm: 2.5 },
        borderColor: danger ? 'error.main' : 'divider',
      }}
    >
      <div>
        <Typography id={id} variant="h3" component="h2" color={danger ? 'error' : undefined} gutterBottom>
          {title}
        </Typography>
        <Typography variant="body2" color="text.secondary">
          {intro}
        </Typography>
      </div>
      <Stack spacing={2.5} sx={{ justifyContent: 'center' }}>
        {children}
        {actions && (
          <Box sx={{ display: 'flex', flexWrap: 'wrap', justifyContent: 'flex-end', gap: 1 }}>{actions}</Box>
        )}
      </Stack>
    </Paper>
  );
}
