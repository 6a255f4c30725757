import { useEffect, useEffectEvent, useState, useSyncExternalStore } from 'react';
import { serverNow } from '@/client/server-clock';
import { useStore } from '@/client/store';
import { localDate } from '@/domain/calendar';
import {
  panelFigures,
  READ_NAMES,
  receiptFigures,
  type ReadablePhoto,
  type ReadFigures,
} from '@/domain/reading/figures';
import { panelHint, panelUnitOf, receiptHint } from '@/domain/reading/hints';
import { photoFault } from '@/domain/reading/quality';
import type { LogForm } from '@/features/capture/form/use-log-form';
import { lastPriceOf, type LoggableVehicle } from '@/features/capture/loggable-vehicle';
import { useBusiness } from '@/hooks/business-context';
import { useApiCall } from '@/hooks/use-api';
import { deviceReader, isReady, pixelsOf, readOnDevice } from './device-reader';

/** Enough to tell a dark or blurred photo, and little enough to look at without holding up the form. */
const GLANCE_EDGE = 640;
/** A server that has not answered by then is as good as none. */
const SERVER_PATIENCE = 60_000;

type Fault = NonNullable<ReturnType<typeof photoFault>>;

function onConnectionChange(listener: () => void): () => void {
  const listening = new AbortController();
  for (const event of ['online', 'offline']) window.addEventListener(event, listener, listening);
  return () => listening.abort();
}

export function useIsOnline(): boolean {
  return useSyncExternalStore(onConnectionChange, () => navigator.onLine);
}

function useFault(photo: Blob | undefined): Fault | undefined {
  const [found, setFound] = useState<{ photo: Blob; fault: Fault | null }>();
  useEffect(() => {
    if (!photo) return;
    let isCurrent = true;
    void pixelsOf(photo, GLANCE_EDGE).then((pixels) => {
      if (pixels && isCurrent) setFound({ photo, fault: photoFault(pixels) });
    });
    return () => void (isCurrent = false);
  }, [photo]);
  return (found?.photo === photo && found?.fault) || undefined;
}

/** Reads on the phone if it can, and else asks the server. With neither, it gives nothing. */
function useReader(
  form: LogForm,
  vehicle: LoggableVehicle,
  name: ReadablePhoto,
): (photo: Blob, signal: AbortSignal) => Promise<ReadFigures | undefined> {
  const business = useBusiness();
  const call = useApiCall();
  const { product } = form;

  async function askServer(photo: Blob, signal: AbortSignal): Promise<ReadFigures> {
    const asking = new AbortController();
    signal.addEventListener('abort', () => asking.abort());
    window.setTimeout(() => asking.abort(), SERVER_PATIENCE);
    const request = {
      params: { id: vehicle.id },
      body: { [name]: photo, ...(product && { fuelType: product }) },
    };
    const { data, boxes } = await call('POST ./vehicle/:id/reading', request, { signal: asking.signal });
    const sure = READ_NAMES.filter((field) => data[field] !== null && boxes[field]);
    return Object.fromEntries(sure.map((field) => [field, { value: data[field], box: boxes[field] }]));
  }

  return async (photo, signal) => {
    const today = localDate(serverNow(), business.timeZone);
    const order =
      name === 'panelImage'
        ? { panel: panelHint(vehicle, business) }
        : { receipt: receiptHint({ product, lastPrice: lastPriceOf(vehicle, product), today }, business) };
    const { panel, receipt } = (await readOnDevice(photo, order, signal)) ?? {};
    if (panel) return panelFigures(panel, panelUnitOf(vehicle, business), business);
    if (receipt) return receiptFigures(receipt);
    return navigator.onLine && !signal.aborted ? askServer(photo, signal).catch(() => undefined) : undefined;
  };
}

/**
 * Reads one of the form's photos whenever it is new, and hands the form its figures. One that could not be read for
 * want of a reader or a signal is tried again when either comes. It answers with what to tell the driver.
 */
export function usePhotoReading(
  form: LogForm,
  vehicle: LoggableVehicle,
  name: ReadablePhoto,
  isSending: boolean,
): Fault | 'busy' | 'nothing' | undefined {
  const photo = form.photoToRead(name);
  const figures = form.figuresOf(name);
  const fault = useFault(photo);
  const read = useReader(form, vehicle, name);
  const [hasReader, isOnline] = [isReady(useStore(deviceReader)), useIsOnline()];
  const product = name === 'billImage' ? form.product : null;
  const [failed, setFailed] = useState<{ photo: Blob; means: string }>();
  const means = [hasReader || isOnline, hasReader, product].join();
  const hasFailed = failed?.photo === photo && failed?.means === means;
  // Saving withdraws the request, so that the log has the signal to itself.
  const wanted = !figures && !isSending && !hasFailed && (hasReader || isOnline) ? photo : undefined;

  const start = useEffectEvent(async (taken: Blob, signal: AbortSignal) => {
    const found = await read(taken, signal);
    if (signal.aborted) return;
    if (found) form.takeReading(name, { photo: taken, product, figures: found });
    else setFailed({ photo: taken, means });
  });
  useEffect(() => {
    if (!wanted) return;
    const reading = new AbortController();
    void start(wanted, reading.signal);
    return () => reading.abort();
  }, [wanted, means]);
  if (failed && failed.means !== means) setFailed(undefined);

  if (!figures) return fault ?? (wanted && 'busy');
  if (figures.mileage ?? figures.fuelAmount ?? figures.totalExpense) return undefined;
  return fault ?? 'nothing';
}
