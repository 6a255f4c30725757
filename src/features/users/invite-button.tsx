import MailOutline from '@mui/icons-material/MailOutline';
import MenuItem from '@mui/material/MenuItem';
import TextField from '@mui/material/TextField';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { ConfirmDialog } from '@/components/confirm-dialog';
import { ToolbarButton } from '@/crud/toolbar-button';
import { ROLES, type Role } from '@/domain/roles';
import { useApiMutation } from '@/hooks/use-api';
import { useMay } from '@/hooks/use-may';
import { users } from '@/resources/users';

function InviteDialog({ onClose }: { onClose: () => void }): ReactElement {
  const { t } = useTranslation();
  const { send, isBusy, error, reset } = useApiMutation('POST ./invitation', {
    success: t('users.invitations.sent'),
    invalidates: users.name,
  });
  const [login, setLogin] = useState('');
  const [role, setRole] = useState<Role>(ROLES.operator);
  const [isMissing, setMissing] = useState(false);
  const input = useRef<HTMLInputElement>(null);
  const refusal = isMissing ? t('users.invitations.loginRequired') : error?.message;

  useEffect(() => input.current?.focus(), [refusal]);

  return (
    <ConfirmDialog
      open
      title={t('users.invitations.title')}
      message={t('users.invitations.explanation')}
      confirmLabel={t('users.invitations.invite')}
      busy={isBusy}
      onConfirm={() =>
        login.trim() ? send({ body: { login: login.trim(), role } }, onClose) : setMissing(true)
      }
      onClose={onClose}
    >
      <TextField
        required
        autoFocus
        autoComplete="off"
        inputRef={input}
        label={t('users.invitations.login')}
        value={login}
        error={refusal !== undefined}
        helperText={refusal}
        onChange={({ target }) => {
          setLogin(target.value);
          setMissing(false);
          if (error) reset();
        }}
        slotProps={{ htmlInput: { autoCapitalize: 'none', spellCheck: false } }}
      />
      <TextField
        select
        label={t('fields.role')}
        value={role}
        onChange={({ target }) => setRole(Number(target.value) as Role)}
      >
        {Object.values(ROLES).map((option) => (
          <MenuItem key={option} value={option}>
            {t(`options.role.${option}`)}
          </MenuItem>
        ))}
      </TextField>
    </ConfirmDialog>
  );
}

export function InviteButton(): ReactElement | null {
  const { t } = useTranslation();
  const [isOpen, setOpen] = useState(false);
  if (!useMay(users, 'create')) return null;
  return (
    <>
      <ToolbarButton
        label={t('users.invitations.invite')}
        icon={<MailOutline />}
        onClick={() => setOpen(true)}
      />
      {isOpen && <InviteDialog onClose={() => setOpen(false)} />}
    </>
  );
}
