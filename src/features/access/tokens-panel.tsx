import Add from '@mui/icons-material/Add';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Link from '@mui/material/Link';
import Typography from '@mui/material/Typography';
import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { LoadFailure, LoadingRows } from '@/crud/list/list-states';
import { Panel } from '@/crud/panel';
import { API_URL } from '@/client/request';
import { useApiQuery } from '@/hooks/use-api';
import { businesses } from '@/resources/businesses';
import { CreateDialog } from './create-dialog';
import { SecretDialog, type NewToken } from './secret-dialog';
import { TokenRow } from './token-row';

export function TokensPanel(): ReactElement {
  const { t } = useTranslation();
  const {
    data: tokens,
    error,
    retry: reload,
  } = useApiQuery('GET ./api-token', {}, { live: [businesses.name] });
  const [isCreating, setCreating] = useState(false);
  const [created, setCreated] = useState<NewToken>();

  function show(token: NewToken): void {
    setCreating(false);
    setCreated(token);
    reload();
  }

  const add = (
    <Button size="small" startIcon={<Add />} onClick={() => setCreating(true)}>
      {t('access.add')}
    </Button>
  );
  return (
    <Panel title={t('access.title')} actions={add}>
      <Typography variant="body2" color="text.secondary">
        {t('access.intro')}{' '}
        <Link href={`${API_URL}/docs`} target="_blank" underline="always">
          {t('access.reference')}
        </Link>
      </Typography>
      {error ? <LoadFailure error={error} onRetry={reload} /> : !tokens && <LoadingRows count={1} />}
      <Box component="ul" sx={{ m: 0, p: 0 }}>
        {tokens?.map((token) => (
          <TokenRow key={token.id} token={token} onRevoked={reload} />
        ))}
      </Box>
      {isCreating && <CreateDialog onCreated={show} onClose={() => setCreating(false)} />}
      {created && <SecretDialog created={created} onClose={() => setCreated(undefined)} />}
    </Panel>
  );
}
