import { updateSession } from '@/client/session';
import { useOptionalBusiness } from '@/hooks/business-context';
import { useApiMutation, type BodyOf } from '@/hooks/use-api';

/** Changes the caller's own account, and the session with it. A failure is the caller's to show. */
export function useSaveAccount(): {
  save: (body: BodyOf<'PUT /account'>) => Promise<void>;
  isSaving: boolean;
} {
  const { sendAsync, isBusy } = useApiMutation(useOptionalBusiness() ? 'PUT ./user' : 'PUT /account');
  return { isSaving: isBusy, save: async (body) => updateSession({ user: await sendAsync({ body }) }) };
}
