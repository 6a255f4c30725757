import Alert from '@mui/material/Alert';
import Box from '@mui/material/Box';
import Stack from '@mui/material/Stack';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ActionButton } from '@/components/action-button';
import { ProgressLine } from '@/components/progress-line';
import type { ImportWizard } from './use-import-wizard';

interface StepFooterProps {
  wizard: ImportWizard;
  /** The step's buttons. While a call is under way, its progress takes their place. */
  children?: ReactNode;
}

// It stays in view, since a long table can come between a choice and its consequence.
const STICKY = {
  position: 'sticky',
  bottom: 0,
  zIndex: 2,
  bgcolor: 'background.paper',
  borderTop: 1,
  borderColor: 'divider',
  py: 2,
};

export function StepFooter({ wizard, children }: StepFooterProps): ReactElement | null {
  const { t } = useTranslation();
  const { progress, error, cancel } = wizard;
  if (!progress && !error && !children) return null;
  return (
    <Stack spacing={2} sx={children ? STICKY : undefined}>
      {error && <Alert severity="error">{error}</Alert>}
      {progress ? (
        <Box sx={{ display: 'flex', alignItems: 'center', gap: 2 }}>
          <ProgressLine label={t(`importing.stages.${progress.stage}`)} fraction={progress.fraction} />
          <ActionButton action="cancel" onClick={cancel} />
        </Box>
      ) : (
        children && (
          <Box sx={{ display: 'flex', flexWrap: 'wrap', justifyContent: 'flex-end', gap: 1 }}>{children}</Box>
        )
      )}
    </Stack>
  );
}
