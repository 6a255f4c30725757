import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { API_URL } from '@/client/request';
import { CODE_STYLE, SecretDialog } from '@/components/secret-dialog';
import { useBusiness } from '@/hooks/business-context';
import type { DataOf } from '@/hooks/use-api';
import { vehicles } from '@/resources/vehicles';

export type NewToken = DataOf<'POST ./api-token'>;

export function TokenDialog({ created, onClose }: { created: NewToken; onClose: () => void }): ReactElement {
  const { t } = useTranslation();
  const address = `${window.location.origin}${API_URL}/business/${useBusiness().id}/${vehicles.path}`;
  const example = `curl -H "Authorization: Bearer ${created.token}" \\\n  ${address}`;
  return (
    <SecretDialog
      title={t('access.secret.title', { name: created.name })}
      label={t('access.secret.label')}
      secret={created.token}
      onClose={onClose}
    >
      <div>
        <Typography variant="body2" color="text.secondary" gutterBottom>
          {t('access.secret.example')}
        </Typography>
        <Box component="pre" sx={{ ...CODE_STYLE, m: 0, p: 1.5, borderRadius: 1, bgcolor: 'action.hover' }}>
          {example}
        </Box>
      </div>
    </SecretDialog>
  );
}
