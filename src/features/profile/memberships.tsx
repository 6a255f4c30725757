import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { useList } from '@refinedev/core';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ConfirmDialog } from '@/components/confirm-dialog';
import { Picture } from '@/components/picture';
import { SettingsSection } from '@/components/settings-section';
import { ACCOUNT_TYPES } from '@/domain/roles';
import type { ApiError } from '@/client/api-error';
import { useAccount, useOptionalBusiness } from '@/hooks/business-context';
import { notify } from '@/client/toasts';
import { leaveBusiness } from '@/client/session-sync';
import { useApiMutation } from '@/hooks/use-api';
import { businesses, type Business } from '@/resources/businesses';

interface LeaveDialogProps {
  business: Business;
  onClose: () => void;
  onLeft: () => void;
}

function LeaveDialog({ business: { id, name }, onClose, onLeft }: LeaveDialogProps): ReactNode {
  const { t } = useTranslation();
  const isCurrent = useOptionalBusiness()?.id === id;
  const { sendAsync, isBusy, error } = useApiMutation('POST ./leave');

  function finish(): void {
    onLeft();
    if (isCurrent) leaveBusiness();
    notify('success', t('profile.memberships.left', { name }));
  }

  // The dialog shows a failure from `error`.
  const leave = (): void => void sendAsync({ businessId: id }).then(finish, () => undefined);

  return (
    <ConfirmDialog
      open
      danger
      title={t('profile.memberships.question', { name })}
      message={t('profile.memberships.message')}
      confirmLabel={t('profile.memberships.leave')}
      busy={isBusy}
      error={error?.message}
      onClose={onClose}
      onConfirm={leave}
    />
  );
}

/** Other people's businesses that an account has joined. They are here because no module closes the profile. */
export function Memberships(): ReactNode {
  const { t } = useTranslation();
  const isIndependent = useAccount().type === ACCOUNT_TYPES.independent;
  const [leaving, setLeaving] = useState<Business>();
  const { query } = useList<Business, ApiError>({
    resource: businesses.name,
    pagination: { mode: 'off' },
    errorNotification: false,
    queryOptions: { enabled: isIndependent },
  });
  const joined = query.data?.data.filter(({ owner }) => !owner) ?? [];
  if (!isIndependent || joined.length === 0) return null;

  return (
    <SettingsSection title={t('profile.memberships.title')} intro={t('profile.memberships.intro')}>
      {joined.map((business) => (
        <Box
          key={business.id}
          role="group"
          aria-label={business.name}
          sx={{ display: 'flex', alignItems: 'center', gap: 1.5 }}
        >
          <Picture name={business.name} src={business.image} size={40} variant="rounded" />
          <Box sx={{ flex: 1, minWidth: 0, overflowWrap: 'anywhere' }}>
            <Typography sx={{ fontWeight: 600 }}>{business.name}</Typography>
            <Typography variant="body2" color="text.secondary">
              {t(`options.role.${business.role}`)}
            </Typography>
          </Box>
          <Button variant="outlined" color="error" onClick={() => setLeaving(business)}>
            {t('profile.memberships.leave')}
          </Button>
        </Box>
      ))}
      {leaving && (
        <LeaveDialog
          business={leaving}
          onClose={() => setLeaving(undefined)}
          onLeft={() => {
            setLeaving(undefined);
            void query.refetch();
          }}
        />
      )}
    </SettingsSection>
  );
}
