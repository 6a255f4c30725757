import { useUpdate } from '@refinedev/core';
import { useState } from 'react';
import { useNavigate, useSearchParams } from 'react-router';
import { useWording } from '@/crud/use-wording';
import { ApiError } from '@/providers/api-error';
import { useBusiness } from '@/providers/business-context';
import { notify } from '@/providers/notification-provider';
import { useForgetCached } from '@/providers/use-forget-cached';
import { fuelLogs } from '@/resources/fuel-logs';
import type { AnyRow, Values } from '@/schema/row';
import { taxIn } from './log-values';
import { useLogForm, type LogForm } from './use-log-form';

interface Correction {
  form: LogForm;
  save: (overrideReason?: string) => Promise<void>;
  sending?: AbortController;
  progress: number;
}

/** A correction needs the server, which alone knows the readings on either side of the log. */
export function useCorrection(stored: AnyRow, back: string): Correction {
  const { taxRate } = useBusiness();
  const navigate = useNavigate();
  const forgetCached = useForgetCached();
  const wording = useWording(fuelLogs);
  // A tax that followed the total goes on following it.
  const tax = stored.tax === taxIn(stored.totalExpense, taxRate) ? undefined : stored.tax;
  const [parameters] = useSearchParams();
  const firstField = parameters.has('meterChange') ? 'oldMeterEnd' : undefined;
  const form = useLogForm({ initial: { ...stored, tax }, stored, firstField });
  const { mutateAsync: update } = useUpdate<AnyRow, ApiError, Values>();
  const [sending, setSending] = useState<AbortController>();
  const [progress, setProgress] = useState(0);

  async function save(overrideReason?: string): Promise<void> {
    const changes = await form.read(overrideReason);
    if (!changes) return;
    const upload = new AbortController();
    setProgress(0);
    setSending(upload);
    try {
      await update({
        resource: fuelLogs.name,
        id: stored.id,
        values: { ...changes, version: stored.version },
        meta: { signal: upload.signal, onProgress: (fraction = 0) => setProgress(fraction) },
        successNotification: false,
        errorNotification: false,
      });
      forgetCached();
      notify('success', wording.phrase('updated'));
      await navigate(back, { replace: true });
    } catch (error) {
      setSending(undefined);
      if (!upload.signal.aborted)
        form.refuse(error instanceof ApiError ? error.problem : { code: 'unexpected' });
    }
  }

  return { form, save, sending, progress };
}
