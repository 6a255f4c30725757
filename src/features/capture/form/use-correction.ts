import { useUpdate } from '@refinedev/core';
import { useState } from 'react';
import { useNavigate, useSearchParams } from 'react-router';
import { asText } from '@/crud/inputs/input-props';
import { useWording } from '@/crud/use-wording';
import { checkGauges, checkPhotos, needsOf } from '@/domain/fuel/entry';
import type { LogContext } from '@/domain/fuel/review';
import { LIMITS } from '@/domain/limits';
import type { Problem } from '@/domain/problem';
import { sentLogs } from '@/features/capture/outbox/deliver';
import { ApiError } from '@/client/api-error';
import { useBusiness } from '@/hooks/business-context';
import { notify } from '@/client/toasts';
import { fuelLogs, type FuelLog } from '@/resources/fuel-logs';
import type { AnyRow, Values } from '@/schema/row';
import { findOmissions, toEntry } from './check-log';
import { taxIn } from './log-values';
import { useLogForm, type LogForm } from './use-log-form';

export type CorrectionContext = Pick<LogContext<FuelLog>, 'workedOut' | 'vehicle'>;

interface Correction {
  form: LogForm;
  save: (overrideReason?: string) => Promise<void>;
  sending?: AbortController;
  progress: number;
}

/** The server names only the first failed check. A reason would override these too, so they are shown with it. */
function objectionsTo(changes: Values, { values, asset }: LogForm): Problem[] {
  const entry = toEntry(values, 0);
  const photos = { kind: entry.kind, hasPanelImage: true, hasBillImage: true };
  return [
    ...findOmissions(entry, asset).filter(({ field = '' }) => field in changes),
    'fuelGaugeInitial' in changes || 'fuelGaugeFinal' in changes ? checkGauges(entry) : undefined,
    checkPhotos({
      ...photos,
      hasPanelImage: changes.panelImage !== null || !needsOf(entry, asset).panelPhoto,
    }),
    checkPhotos({ ...photos, hasBillImage: changes.billImage !== null }),
  ].filter((problem) => problem !== undefined);
}

/** A correction needs the server, which alone knows the readings on either side of the log. */
export function useCorrection(
  stored: AnyRow,
  { workedOut, vehicle: asset }: CorrectionContext,
  back: string,
): Correction {
  const { taxRate } = useBusiness();
  const navigate = useNavigate();
  const wording = useWording(fuelLogs);
  // A tax that followed the total goes on following it.
  const tax = stored.tax === taxIn(stored.totalExpense, taxRate) ? undefined : stored.tax;
  const [parameters] = useSearchParams();
  const firstField = parameters.has('meterChange') ? 'oldMeterEnd' : undefined;
  const form = useLogForm({ initial: { ...stored, tax, workedOut }, asset, stored, firstField });
  const { mutateAsync: update } = useUpdate<FuelLog, ApiError, Values>();
  const [sending, setSending] = useState<AbortController>();
  const [progress, setProgress] = useState(0);

  async function save(overrideReason?: string): Promise<void> {
    // The earlier reason is kept, because it may explain another failed check.
    const earlier = stored.systemReason ? '' : asText(stored.overrideReason);
    const changes = await form.read(
      overrideReason && `${earlier}\n${overrideReason}`.slice(-LIMITS.noteLength).trim(),
    );
    if (!changes) return;
    const upload = new AbortController();
    setProgress(0);
    setSending(upload);
    try {
      const { data } = await update({
        resource: fuelLogs.name,
        id: stored.id,
        values: { ...changes, version: stored.version, strict: true },
        meta: { signal: upload.signal, onProgress: (fraction = 0) => setProgress(fraction) },
        successNotification: false,
        errorNotification: false,
      });
      // Going back leads to the view of the saved log.
      if (data.id in sentLogs.get()) sentLogs.set({ ...sentLogs.get(), [data.id]: data });
      notify('success', wording.phrase('updated'));
      await navigate(back, { replace: true });
    } catch (error) {
      setSending(undefined);
      if (upload.signal.aborted) return;
      const problem: Problem = error instanceof ApiError ? error.problem : { code: 'unexpected' };
      const others = form.canOverride(problem) ? objectionsTo(changes, form) : [];
      form.refuse(problem, ...others.filter(({ field }) => field !== problem.field));
    }
  }

  return { form, save, sending, progress };
}
