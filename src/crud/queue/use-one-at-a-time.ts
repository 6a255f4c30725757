import { useRef, useState } from 'react';
import { errorMessage } from '@/client/api-error';
import { notify } from '@/client/toasts';

/** Runs a decision unless another is still on its way, and shows a failure in a toast. */
export function useOneAtATime(): { run: (work: () => Promise<void>) => void; isBusy: boolean } {
  const [isBusy, setBusy] = useState(false);
  // A second key can arrive before the render that the first one causes.
  const isSending = useRef(false);

  function run(work: () => Promise<void>): void {
    if (isSending.current) return;
    isSending.current = true;
    setBusy(true);
    void work()
      .catch((error: unknown) => notify('error', errorMessage(error)))
      .finally(() => {
        isSending.current = false;
        setBusy(false);
      });
  }

  return { run, isBusy };
}
