import { useCustomMutation } from '@refinedev/core';
import type { Account } from '@/providers/account';
import type { ApiError } from '@/providers/api-error';
import { useOptionalBusiness } from '@/providers/business-context';
import { updateSession } from '@/providers/session';

/** Changes the caller's own account, and the session with it. A failure is the caller's to show. */
export function useSaveAccount(): { save: (values: object) => Promise<void>; isSaving: boolean } {
  const { mutateAsync, mutation } = useCustomMutation<Account, ApiError>();
  const business = useOptionalBusiness();
  return {
    isSaving: mutation.isPending,
    save: async (values) => {
      const { data } = await mutateAsync({
        url: business ? `/business/${business.id}/user` : '/account',
        method: 'put',
        values,
        errorNotification: false,
      });
      updateSession({ user: data });
    },
  };
}
