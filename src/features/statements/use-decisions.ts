import { useQueryClient } from '@tanstack/react-query';
import { useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useDataProvider } from '@refinedev/core';
import { ApiError, errorMessage } from '@/client/api-error';
import { notify } from '@/client/toasts';
import type { ConfirmDialogProps } from '@/components/confirm-dialog';
import { useOneAtATime } from '@/crud/queue/use-one-at-a-time';
import { useApiCall, type BodyOf } from '@/hooks/use-api';
import type { Charge } from '@/resources/charges';
import { fuelLogs, type FuelLog } from '@/resources/fuel-logs';
import type { ActionName } from './actions';
import type { Pair } from './pair';

/** A dialog adds its answer: the reason, the vehicle, the amount, or the other half of the pair. */
export interface Decision extends Pair {
  action: ActionName;
  reason?: string;
  vehicleId?: string;
  fuelAmount?: number;
}

export interface Decisions {
  /** Decides at once, or opens the dialog that the action needs. */
  start: (action: ActionName, pair: Pair) => void;
  /** The decision that waits for its dialog. */
  asked: Decision | undefined;
  stopAsking: () => void;
  decide: (decision: Decision) => Promise<void>;
  isBusy: boolean;
  /** The latest decision of this visit that can be undone. */
  last: Done | undefined;
  undo: () => void;
  /** The latest decision that was undone. */
  undone: Done | undefined;
}

type Undo = () => Promise<unknown>;

interface Done {
  /** The pair's. */
  id: string;
  action: ActionName;
  undo: Undo;
}

type Step = 'link' | 'log' | 'settle' | 'accept' | 'take' | 'reopen' | 'vehicle';
type Post = <Name extends Step>(step: Name, body?: BodyOf<`POST ./charge/:id/${Name}`>) => Promise<Charge>;

const ASKS_FIRST: readonly ActionName[] = ['link', 'settle', 'nameVehicle', 'voidLog'];

/** Sends a decision, and answers with what takes it back, where anything can. */
function useSend(): (decision: Decision) => Promise<Undo | undefined> {
  const { t } = useTranslation();
  const call = useApiCall();
  const dataProvider = useDataProvider()();
  // Each charge as this page last left it, so that an undo is refused once someone else has decided since.
  const versions = useRef(new Map<string, number>());
  const undoReason = t('statements.undoReason');

  function posterFor({ id, version }: Charge): Post {
    versions.current.set(id, version);
    return async (step, body) => {
      const request = { params: { id }, body: { ...body, version: versions.current.get(id) } };
      const { data } = await call(`POST ./charge/:id/${step}` as 'POST ./charge/:id/reopen', request);
      versions.current.set(id, data.version);
      return data;
    };
  }

  function review(
    id: string,
    status: 'accepted' | 'void' | 'reopened',
    version: number,
    reason?: string,
  ): Promise<unknown> {
    return call('POST ./review', { body: { status, reason, logs: [{ id, version }] } });
  }

  function restoreReceipt({
    id,
    version,
    fuelAmount,
    fuelCost,
    totalExpense,
    tax,
  }: FuelLog): Promise<unknown> {
    const variables = { fuelAmount, fuelCost, totalExpense, tax, version: version + 1, reason: undoReason };
    return dataProvider.update({ resource: fuelLogs.name, id, variables });
  }

  async function onCharge(charge: Charge, decision: Decision): Promise<Undo | undefined> {
    const { action, log, reason = '', vehicleId = '', fuelAmount } = decision;
    const post = posterFor(charge);
    const explanation = charge.decisionReason ?? '';
    const restore: Undo = () =>
      charge.decision === 'linked' && charge.logId ? post('link', { logId: charge.logId }) : post('reopen');
    switch (action) {
      case 'take':
        await post('take');
        return async () => {
          if (log) await restoreReceipt(log);
          await restore();
        };
      case 'makeLog': {
        const { logId } = await post('log', { fuelAmount });
        // A log is never deleted.
        return async () => {
          if (logId) await review(logId, 'void', 1, undoReason);
          await restore();
        };
      }
      case 'nameVehicle':
        return void (await post('vehicle', { vehicleId }));
      case 'reopen':
        await post('reopen');
        return () => (explanation ? post('settle', { reason: explanation }) : post('accept'));
      case 'settle':
        await post('settle', { reason });
        return restore;
      case 'accept':
        await post('accept');
        return () => post('reopen');
      default:
        await post('link', { logId: action === 'link' ? (log?.id ?? '') : null });
        return restore;
    }
  }

  return async (decision) => {
    const { action, charge, log, reason } = decision;
    if (charge) return onCharge(charge, decision);
    if (!log) return undefined;
    await review(log.id, action === 'voidLog' ? 'void' : 'accepted', log.version, reason);
    return () => review(log.id, 'reopened', log.version + 1);
  };
}

/** The decisions of one visit to a page, which can be undone from the last to the first. */
export function useDecisions(): Decisions {
  const { t } = useTranslation();
  const send = useSend();
  const queryClient = useQueryClient();
  const { run, isBusy } = useOneAtATime();
  const [asked, setAsked] = useState<Decision>();
  const [done, setDone] = useState<Done[]>([]);
  const [undone, setUndone] = useState<Done>();
  const last = done.at(-1);
  const readAgain = (): Promise<void> => queryClient.invalidateQueries({ queryKey: ['data'] });

  async function decide(decision: Decision): Promise<void> {
    const { id, action } = decision;
    const undo = await send(decision).finally(readAgain);
    // After one that cannot be undone, the key must not take back an earlier one in its place.
    setDone((earlier) => (undo ? [...earlier, { id, action, undo }] : []));
    if (!undo) notify('success', t(`statements.done.${action}`));
  }

  async function takeBack(decided: Done): Promise<void> {
    const forget = (): void => setDone((earlier) => earlier.slice(0, -1));
    await decided
      .undo()
      .finally(readAgain)
      .then(forget, (error: unknown) => {
        if (error instanceof ApiError && error.refused) forget();
        throw error;
      });
    setUndone(decided);
    notify('success', t('statements.undone'));
  }

  function start(action: ActionName, pair: Pair): void {
    const needsAmount = action === 'makeLog' && !pair.charge?.fuelAmount;
    if (needsAmount || ASKS_FIRST.includes(action)) setAsked({ ...pair, action });
    else run(() => decide({ ...pair, action }));
  }

  return {
    start,
    asked,
    stopAsking: () => setAsked(undefined),
    decide,
    isBusy,
    last,
    undo: () => last && run(() => takeBack(last)),
    undone,
  };
}

/** What the dialog of a decision is given. */
export interface Question {
  /** If it fails, the dialog stays open and says why. */
  onAnswer: (answer: Partial<Decision>) => Promise<void>;
  onClose: () => void;
}

/** Sends a dialog's answer, and gives the dialog its state meanwhile. */
export function useAnswer({ onAnswer, onClose }: Question): {
  answer: (given: Partial<Decision>) => void;
  dialog: Pick<ConfirmDialogProps, 'open' | 'busy' | 'error' | 'onClose'>;
} {
  const [state, setState] = useState<{ busy?: boolean; error?: string }>({});
  function answer(given: Partial<Decision>): void {
    setState({ busy: true });
    onAnswer(given).then(onClose, (error: unknown) => setState({ error: errorMessage(error) }));
  }
  return { answer, dialog: { open: true, ...state, onClose } };
}
