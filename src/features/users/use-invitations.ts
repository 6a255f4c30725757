import { useCustom, useCustomMutation, useInvalidate } from '@refinedev/core';
import { useTranslation } from 'react-i18next';
import type { Role } from '@/domain/roles';
import type { ApiError } from '@/client/api-error';
import { useBusinessUrl } from '@/hooks/business-context';
import { useIdempotencyKey } from '@/hooks/use-idempotency-key';
import { useMay } from '@/hooks/use-may';
import { users } from '@/resources/users';

export interface Invitation {
  id: string;
  login: string;
  role: Role;
  createdAt: string;
}

// Under the key of the users, so that it is read again with them: an accepted invitation becomes one.
const QUERY_KEY = ['data', 'default', users.name, 'list', 'invitations'];

export function usePendingInvitations(): Invitation[] {
  const { query } = useCustom<Invitation[], ApiError>({
    url: useBusinessUrl()('invitation'),
    method: 'get',
    queryOptions: { queryKey: QUERY_KEY, enabled: useMay(users, 'create') },
  });
  return query.data?.data ?? [];
}

interface InvitationWrites {
  invite: (values: Pick<Invitation, 'login' | 'role'>, onSent: () => void) => void;
  withdraw: (id: string) => void;
  isBusy: boolean;
  /** Why the last invitation was refused. */
  error: ApiError | null;
  dismissError: () => void;
}

export function useInvitationWrites(): InvitationWrites {
  const { t } = useTranslation();
  const url = useBusinessUrl()('invitation');
  const invalidate = useInvalidate();
  const refresh = (): void => void invalidate({ resource: users.name, invalidates: ['list'] });
  const key = useIdempotencyKey();
  const { mutate, mutation } = useCustomMutation<Invitation, ApiError>();

  return {
    invite: (values, onSent) =>
      mutate(
        {
          url,
          method: 'post',
          values,
          config: { headers: key.headers },
          successNotification: { type: 'success', message: t('users.invitations.sent') },
          errorNotification: false,
        },
        {
          onSuccess: () => onSent(),
          onSettled: (_answer, error) => {
            key.settle(error);
            refresh();
          },
        },
      ),
    withdraw: (id) =>
      mutate(
        {
          url: `${url}/${id}`,
          method: 'delete',
          values: {},
          successNotification: { type: 'success', message: t('users.invitations.withdrawn') },
        },
        { onSettled: refresh },
      ),
    isBusy: mutation.isPending,
    error: mutation.error,
    dismissError: mutation.reset,
  };
}
