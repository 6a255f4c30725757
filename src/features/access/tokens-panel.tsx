import Add from '@mui/icons-material/Add';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import FormControlLabel from '@mui/material/FormControlLabel';
import Link from '@mui/material/Link';
import ListItemText from '@mui/material/ListItemText';
import Radio from '@mui/material/Radio';
import RadioGroup from '@mui/material/RadioGroup';
import TextField from '@mui/material/TextField';
import Typography from '@mui/material/Typography';
import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { API_URL } from '@/client/request';
import { ConfirmDialog } from '@/components/confirm-dialog';
import { StatusChip } from '@/components/status-chip';
import { LoadFailure, LoadingRows } from '@/crud/list/list-states';
import { Panel } from '@/crud/panel';
import { TOKEN_ACCESS, type ApiToken, type TokenAccess } from '@/domain/api-tokens';
import { useApiMutation, useApiQuery } from '@/hooks/use-api';
import { useFormat } from '@/hooks/use-format';
import { businesses } from '@/resources/businesses';
import { TokenDialog, type NewToken } from './token-dialog';

function TokenRow({ token, onRevoked }: { token: ApiToken; onRevoked: () => void }): ReactElement {
  const { id, name, access, ending, creatorName, createdAt, lastUsedAt } = token;
  const { t } = useTranslation();
  const format = useFormat();
  const { send, isBusy, error } = useApiMutation('DELETE ./api-token/:id', {
    success: t('access.revoke.done'),
  });
  const [isAsking, setAsking] = useState(false);
  const facts = [
    t('access.created', { name: creatorName, date: format.date(createdAt) }),
    lastUsedAt ? t('access.used', { date: format.dateTime(lastUsedAt) }) : t('access.unused'),
  ];

  return (
    <Box
      component="li"
      sx={{
        display: 'flex',
        alignItems: 'center',
        gap: 1,
        mt: 1.5,
        pt: 1.5,
        borderTop: 1,
        borderColor: 'divider',
      }}
    >
      <Box sx={{ flex: 1, minWidth: 0, overflowWrap: 'anywhere' }}>
        <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: '4px 12px', mb: 0.5 }}>
          <strong>{name}</strong>
          <code>{`…${ending}`}</code>
          <StatusChip
            label={t(`access.levels.${access}`)}
            tone={access === 'write' ? 'warning' : 'default'}
          />
        </Box>
        <Typography variant="body2" color="text.secondary">
          {facts.join(' · ')}
        </Typography>
      </Box>
      <Button
        size="small"
        color="error"
        aria-label={`${t('access.revoke.action')}: ${name}`}
        onClick={() => setAsking(true)}
      >
        {t('access.revoke.action')}
      </Button>
      <ConfirmDialog
        danger
        open={isAsking}
        title={t('access.revoke.title', { name })}
        message={t('access.revoke.message')}
        confirmLabel={t('access.revoke.action')}
        onConfirm={() => send({ params: { id } }, onRevoked)}
        onClose={() => setAsking(false)}
        busy={isBusy}
        error={error?.message}
      />
    </Box>
  );
}

interface CreateDialogProps {
  onCreated: (token: NewToken) => void;
  onClose: () => void;
}

function CreateDialog({ onCreated, onClose }: CreateDialogProps): ReactElement {
  const { t } = useTranslation();
  const { send, isBusy, error, reset } = useApiMutation('POST ./api-token');
  const [name, setName] = useState('');
  const [access, setAccess] = useState<TokenAccess>('read');
  const isNameRefused = error?.problem.field === 'name';

  return (
    <ConfirmDialog
      open
      title={t('access.add')}
      confirmLabel={t('common.actions.create')}
      onConfirm={() => send({ body: { name, access } }, onCreated)}
      onClose={onClose}
      busy={isBusy}
      error={!isNameRefused && error?.message}
    >
      <TextField
        autoFocus
        required
        autoComplete="off"
        label={t('access.name')}
        error={isNameRefused}
        helperText={isNameRefused ? error.message : t('access.nameHelp')}
        value={name}
        onChange={({ target }) => {
          setName(target.value);
          if (error) reset();
        }}
      />
      <RadioGroup aria-label={t('access.level')} value={access}>
        {TOKEN_ACCESS.map((level) => (
          <FormControlLabel
            key={level}
            value={level}
            disableTypography
            control={<Radio onChange={() => setAccess(level)} />}
            label={
              <ListItemText
                primary={t(`access.levels.${level}`)}
                secondary={t(`access.levelHelp.${level}`)}
              />
            }
          />
        ))}
      </RadioGroup>
    </ConfirmDialog>
  );
}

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
      {created && <TokenDialog created={created} onClose={() => setCreated(undefined)} />}
    </Panel>
  );
}
