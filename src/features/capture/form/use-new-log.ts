import { useEffect, useRef, useState } from 'react';
import { useNavigate } from 'react-router';
import { v4 as newId } from 'uuid';
import type { Problem } from '@/domain/problem';
import { captureRoute, type CaptureStep } from '@/features/capture/capture-route';
import { plateOf, type LoggableVehicle } from '@/features/capture/loggable-vehicle';
import type { LocalLog } from '@/features/capture/outbox/device-database';
import { submitLog } from '@/features/capture/outbox/submit-log';
import { startFromCharge } from '@/features/capture/questions/kept-questions';
import { useAccount, useBusiness } from '@/hooks/business-context';
import { useFormat, type Format } from '@/hooks/use-format';
import { readStored, writeStored } from '@/client/local-storage';
import { serverNow } from '@/client/server-clock';
import type { Values } from '@/schema/row';
import { findObjections, needsConfirming } from './check-log';
import { READING_FIELDS } from './log-fields';
import { asEntered, taxIn } from './log-values';
import { changesTo, useDraft } from './use-draft';
import { useLogForm, type LogForm } from './use-log-form';

export interface NewLogProps {
  /** Its last reading counts the logs that wait in the outbox. */
  vehicle: LoggableVehicle;
  /** The vehicle as it was before each of those. */
  earlier: LoggableVehicle[];
  step: CaptureStep;
  qrToken?: string;
  /** A draft to go on with, or a log of the outbox to correct, photos included. */
  resumed?: LocalLog;
}

/** `unusual`: the distance is. `waiting`: it does not fit the reading of a log in the outbox, which may be the wrong one. */
type Doubt = 'unusual' | 'waiting';

interface NewLog {
  id: string;
  form: LogForm;
  save: (overrideReason?: string) => void;
  /** While it is being sent: aborting leaves it to the outbox. */
  sending?: AbortController;
  /** While the driver is asked whether the reading is right. */
  confirmation?: { doubt: Doubt; confirm: () => void; close: () => void };
}

/** What the form starts with. In a saved log, a tax that followed the total goes on following it. */
function startingValues({ state, values, edits }: LocalLog, taxRate: number): Values {
  if (state === 'draft') return values;
  const tax = values.tax === taxIn(values.totalExpense, taxRate) ? undefined : values.tax;
  return { ...asEntered(values), tax, ...edits };
}

/** A log that is moved to another vehicle keeps the readings that were typed, whatever unit that one's panel has. */
function onPanel(values: Values, from: Format, to: Format): Values {
  if (from.panelUnit === to.panelUnit) return values;
  const readings = READING_FIELDS.flatMap((name) => {
    const value = values[name];
    return typeof value === 'number' ? [[name, to.fromPanel(from.toPanel(value))] as const] : [];
  });
  return { ...values, ...Object.fromEntries(readings) };
}

/** The log with the values to send. A correction notes which of them it changes. */
function withValues(log: LocalLog, values: Values, resumed?: LocalLog): LocalLog {
  if (!resumed || resumed.state === 'draft') return { ...log, values };
  const changes = changesTo(
    { ...resumed.values, vehicleId: resumed.vehicleId },
    { ...values, vehicleId: log.vehicleId },
  );
  const correctedFields = [...new Set([...(resumed.correctedFields ?? []), ...Object.keys(changes)])];
  return { ...log, values, correctedFields };
}

export function useNewLog({ vehicle, earlier, step, qrToken, resumed }: NewLogProps): NewLog {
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
      ...startFromCharge({ userId, businessId: business.id }, vehicle.id, step.charge),
      savedAt: serverNow(),
    }),
    vehicleId: vehicle.id,
    vehicleLabel: plateOf(vehicle),
    panel: { meter: vehicle.meter, meterUnit: vehicle.meterUnit },
    qrToken,
  }));
  const format = useFormat();
  const typedFor = resumed && resumed.vehicleId !== vehicle.id ? resumed.panel : vehicle;
  // If reading is switched off midway, the form keeps its order and what it has read.
  const isReadingOn = business.readPhotos && business.serverReadsPhotos;
  const [readsPhotos, setReadsPhotos] = useState(isReadingOn);
  if (isReadingOn && !readsPhotos) setReadsPhotos(true);
  const usualField = vehicle.meter === 'none' ? 'fuelAmount' : 'mileage';
  const form = useLogForm({
    vehicle,
    asset: vehicle,
    initial: onPanel(startingValues(log, business.taxRate), format.of(typedFor), format.of(vehicle)),
    // Where the photos come first, no keyboard should cover them.
    firstField: readsPhotos ? undefined : usualField,
    ...(readsPhotos && { reads: log.state === 'draft' ? 'all' : 'new' }),
    initialProblem:
      log.vehicleId === resumed?.vehicleId && qrToken === resumed.qrToken ? log.problem : undefined,
    paymentType: readStored(paymentKey) === 'card' ? 'card' : 'cash',
  });
  const [sending, setSending] = useState<AbortController>();
  const [doubt, setDoubt] = useState<Doubt>();
  const isSaving = useRef(false);
  const isMounted = useRef(false);
  useDraft(log, form, sending !== undefined);
  useEffect(() => {
    isMounted.current = true;
    return () => void (isMounted.current = false);
  }, []);

  // A login returns to the URL that was last rendered, and the router may take a moment to render a new one.
  const onUrlShown = useRef<() => void>(undefined);
  useEffect(() => () => onUrlShown.current?.(), [step.sending]);

  /** Names the log in the URL, so that a login or a reload during the Save comes back to it. */
  async function showInUrl(): Promise<void> {
    if (step.sending === log.id || !isMounted.current) return;
    const shown = new Promise<void>((resolve) => (onUrlShown.current = resolve));
    await Promise.all([shown, navigate(captureRoute({ ...step, sending: log.id }), { replace: true })]);
  }

  async function send(values: LocalLog['values']): Promise<void> {
    const upload = new AbortController();
    setSending(upload);
    if (values.paymentType) writeStored(paymentKey, JSON.stringify(values.paymentType));
    await showInUrl();
    const problem = await submitLog({
      log: withValues(log, values, resumed),
      entered: form.entered,
      signal: upload.signal,
      isAttended: () => isMounted.current,
    }).catch((): Problem => ({ code: 'unexpected' }));
    if (!isMounted.current) return;
    if (!problem) return navigate(captureRoute({ saved: log.id }), { replace: true });
    await navigate(captureRoute({ ...step, sending: undefined }), { replace: true });
    setSending(undefined);
    form.refuse(problem);
  }

  async function check(reason?: string, isConfirmed = false): Promise<void> {
    const values = await form.read(reason);
    if (!values) return;
    if (values.overrideReason) return send(values);
    // Only the server's reading can refuse this log. One that is still in the outbox may have a typo.
    const objections = findObjections(form.values, vehicle, business);
    const fits = (known: LoggableVehicle): boolean =>
      findObjections(form.values, known, business).length === 0;
    if (objections.length > 0 && !earlier.some(fits))
      form.refuse(...findObjections(form.values, earlier[0] ?? vehicle, business));
    else if (isConfirmed) await send(values);
    else if (objections.length > 0) setDoubt('waiting');
    else if (needsConfirming(form.values, vehicle)) setDoubt('unusual');
    else await send(values);
  }

  function save(reason?: string, isConfirmed = false): void {
    // A second tap can come before the button is gone.
    if (isSaving.current) return;
    isSaving.current = true;
    setDoubt(undefined);
    void check(reason, isConfirmed).finally(() => (isSaving.current = false));
  }

  const confirmation = doubt && {
    doubt,
    confirm: () => save(undefined, true),
    close: () => setDoubt(undefined),
  };
  return { id: log.id, form, save, sending, confirmation };
}
