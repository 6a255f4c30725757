import { useEffect, useRef, useState } from 'react';
import { useNavigate } from 'react-router';
import { v4 as newId } from 'uuid';
import { asText } from '@/crud/inputs/input-props';
import type { Problem } from '@/domain/problem';
import { captureRoute } from '@/features/capture/capture-route';
import { plateOf, type LoggableVehicle } from '@/features/capture/loggable-vehicle';
import type { LocalLog } from '@/features/capture/outbox/device-database';
import { submitLog } from '@/features/capture/outbox/submit-log';
import { useAccount, useBusiness } from '@/providers/business-context';
import { readStored, writeStored } from '@/providers/local-storage';
import { serverNow } from '@/providers/server-clock';
import { findObjections, needsConfirming } from './check-log';
import { useDraft } from './use-draft';
import { useLogForm, type LogForm } from './use-log-form';

export interface NewLogProps {
  vehicle: LoggableVehicle;
  qrToken?: string;
  /** A draft or a refused log to go on with, photos included. */
  resumed?: LocalLog;
}

interface NewLog {
  id: string;
  form: LogForm;
  save: (overrideReason?: string) => void;
  /** While it is being sent: aborting leaves it to the outbox. */
  sending?: AbortController;
  /** While the driver is asked about an unusual distance. */
  confirmation?: { confirm: () => void; close: () => void };
}

export function useNewLog({ vehicle, qrToken, resumed }: NewLogProps): NewLog {
  const userId = useAccount().id;
  const business = useBusiness();
  const navigate = useNavigate();
  const paymentKey = `paymentType/${userId}`;
  const [log] = useState<LocalLog>(() => ({
    ...(resumed ?? {
      id: newId(),
      userId,
      businessId: business.id,
      state: 'draft',
      values: {},
      savedAt: serverNow(),
    }),
    vehicleId: vehicle.id,
    vehicleLabel: plateOf(vehicle),
    qrToken,
  }));
  const form = useLogForm({
    vehicle,
    initial: log.values,
    firstField: 'mileage',
    initialProblem:
      log.vehicleId === resumed?.vehicleId && qrToken === resumed.qrToken ? log.problem : undefined,
    paymentType: readStored(paymentKey) === 'card' ? 'card' : 'cash',
  });
  const [sending, setSending] = useState<AbortController>();
  const [isConfirming, setConfirming] = useState(false);
  const isSaving = useRef(false);
  const isMounted = useRef(false);
  useDraft(log, form, sending !== undefined);
  useEffect(() => {
    isMounted.current = true;
    return () => void (isMounted.current = false);
  }, []);

  async function send(values: LocalLog['values']): Promise<void> {
    const upload = new AbortController();
    setSending(upload);
    if (values.paymentType) writeStored(paymentKey, JSON.stringify(values.paymentType));
    const draft = { ...log, values: form.entered };
    const problem = await submitLog({
      draft,
      values,
      signal: upload.signal,
      isAttended: () => isMounted.current,
    }).catch((): Problem => ({ code: 'unexpected' }));
    if (!isMounted.current) return;
    if (!problem) return navigate(captureRoute({ saved: log.id }), { replace: true });
    setSending(undefined);
    form.refuse(problem);
  }

  async function check(reason?: string, isConfirmed = false): Promise<void> {
    const values = await form.read(reason ?? (asText(log.values.overrideReason) || undefined));
    if (!values) return;
    if (values.overrideReason) return send(values);
    const objections = findObjections(form.values, vehicle, business);
    if (objections.length > 0) form.refuse(...objections);
    else if (!isConfirmed && needsConfirming(form.values, vehicle)) setConfirming(true);
    else await send(values);
  }

  function save(reason?: string, isConfirmed = false): void {
    // A second tap can come before the button is gone.
    if (isSaving.current) return;
    isSaving.current = true;
    setConfirming(false);
    void check(reason, isConfirmed).finally(() => (isSaving.current = false));
  }

  const confirmation = { confirm: () => save(undefined, true), close: () => setConfirming(false) };
  return { id: log.id, form, save, sending, confirmation: isConfirming ? confirmation : undefined };
}
