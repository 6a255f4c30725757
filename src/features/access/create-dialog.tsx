import FormControlLabel from '@mui/material/FormControlLabel';
import ListItemText from '@mui/material/ListItemText';
import Radio from '@mui/material/Radio';
import RadioGroup from '@mui/material/RadioGroup';
import TextField from '@mui/material/TextField';
import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { ConfirmDialog } from '@/components/confirm-dialog';
import { TOKEN_ACCESS, type TokenAccess } from '@/domain/api-tokens';
import { useApiMutation } from '@/hooks/use-api';
import type { NewToken } from './secret-dialog';

interface CreateDialogProps {
  onCreated: (token: NewToken) => void;
  onClose: () => void;
}

export function CreateDialog({ onCreated, onClose }: CreateDialogProps): ReactElement {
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
