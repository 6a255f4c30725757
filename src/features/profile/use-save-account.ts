import { useCustomMutation } from '@refinedev/core';
import { type Account, updateSession } from '@/client/session';
import type { ApiError } from '@/client/api-error';
import { useOptionalBusiness } from '@/hooks/business-context';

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
