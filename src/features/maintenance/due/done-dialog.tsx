import Alert from '@mui/material/Alert';
import { useDataProvider, useOne } from '@refinedev/core';
import { useState, type ReactElement, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ApiError } from '@/client/api-error';
import { serverNow } from '@/client/server-clock';
import { notify } from '@/client/toasts';
import { ConfirmDialog } from '@/components/confirm-dialog';
import type { RowDialogProps } from '@/crud/extensions/extension';
import { KindInput } from '@/crud/field-kinds';
import { findUnreadNumber } from '@/crud/inputs/input-props';
import { useWording } from '@/crud/use-wording';
import { localDate } from '@/domain/calendar';
import { checkPastDate } from '@/domain/maintenance/past-date';
import type { Problem } from '@/domain/problem';
import { askAboutReading } from '@/features/maintenance/far-reading';
import { MeterInput } from '@/features/maintenance/meter-input';
import { useBusiness } from '@/hooks/business-context';
import { useApiMutation, type BodyOf } from '@/hooks/use-api';
import { useFormat } from '@/hooks/use-format';
import { reminders, type Reminder } from '@/resources/reminders';
import { vehicles, type Vehicle } from '@/resources/vehicles';
import { fieldNamed, type NamedField } from '@/schema/fields';
import type { Values } from '@/schema/row';

/** Long enough to read when the next is due. */
const TOAST_TIME = 6000;

function DoneForm({ row, onClose }: { row: Reminder; onClose: () => void }): ReactElement {
  const { t } = useTranslation();
  const format = useFormat();
  const wording = useWording(reminders, row);
  const dataProvider = useDataProvider()();
  const now = serverNow();
  const today = localDate(now, useBusiness().timeZone);
  const { sendAsync } = useApiMutation('POST ./reminder/:id/done', { invalidates: 'all' });
  const [values, setValues] = useState<Values>({ doneOn: today, mileage: null, cost: row.cost });
  const [failure, setFailure] = useState<{ problem?: Problem; message?: string; question?: string }>({});
  const [isBusy, setBusy] = useState(false);
  const isRead =
    row.vehicleId !== null && row.meter !== 'none' && (row.kind === 'service' || row.repeatDistance !== null);
  const fields = ['doneOn', ...(isRead ? ['mileage'] : []), 'cost'].map((name): NamedField => [
    name,
    fieldNamed(reminders, name),
  ]);

  async function whenIs(id: string): Promise<string> {
    const { dueOn, dueMileage, vehicleId } = (
      await dataProvider.getOne<Reminder>({ resource: reminders.name, id })
    ).data;
    const date = format.date(dueOn);
    if (dueMileage === null || vehicleId === null) return date;
    const vehicle = (await dataProvider.getOne<Vehicle>({ resource: vehicles.name, id: vehicleId })).data;
    const mileage = format.of(vehicle).reading(dueMileage);
    return dueOn ? t('reminders.either', { date, mileage }) : mileage;
  }

  async function save(): Promise<void> {
    const doneOn = values.doneOn as string | null;
    const problem: Problem | undefined =
      doneOn === null || doneOn.length < today.length
        ? { code: doneOn ? 'invalidDate' : 'required', field: 'doneOn' }
        : (checkPastDate('doneOn', doneOn, { now, today }) ?? findUnreadNumber(fields, values));
    if (problem) return setFailure({ problem });
    const context = { row: { ...values, vehicleId: row.vehicleId }, dataProvider, format, t };
    const question = failure.question ? undefined : await askAboutReading('mileage', 'doneOn')(context);
    if (question) return setFailure({ question });

    const body = values as BodyOf<'POST ./reminder/:id/done'>;
    const { nextId } = await sendAsync({ params: { id: row.id }, body });
    // It is saved by now, whether or not the next can be read.
    const when = typeof nextId === 'string' && (await whenIs(nextId).catch(() => undefined));
    notify('success', when ? t('reminders.done.next', { when }) : t('reminders.done.saved'), TOAST_TIME);
    onClose();
  }

  function confirm(): void {
    setBusy(true);
    save()
      .catch(({ problem, message }: ApiError) =>
        setFailure(fields.some(([name]) => name === problem?.field) ? { problem } : { message }),
      )
      .finally(() => setBusy(false));
  }

  const repeats = row.repeatMonths !== null || row.repeatDistance !== null;
  return (
    <ConfirmDialog
      open
      title={`${wording.title(row)} · ${row.labels[row.vehicleId ?? row.userId ?? '']}`}
      message={t(`reminders.done.${repeats ? (row.kind === 'service' ? 'service' : 'renewal') : 'last'}`)}
      confirmLabel={t(failure.question ? 'reminders.done.saveAnyway' : 'reminders.done.action')}
      busy={isBusy}
      error={failure.message}
      onConfirm={confirm}
      onClose={onClose}
    >
      {fields.map(([name, field]) => {
        const Input = name === 'mileage' ? MeterInput : KindInput;
        const problem = failure.problem?.field === name ? wording.problem(failure.problem) : undefined;
        const hint = name === 'mileage' && row.repeatDistance ? t('reminders.done.blankReading') : undefined;
        const presentation = {
          label: wording.field(name),
          required: name === 'doneOn',
          error: Boolean(problem),
        };
        return (
          <Input
            key={name}
            {...{ resource: reminders, name, field, value: values[name] }}
            values={{ ...values, vehicleId: row.vehicleId }}
            presentation={{ ...presentation, helperText: problem ?? hint }}
            onChange={(value) => {
              setValues((others) => ({ ...others, [name]: value }));
              setFailure({});
            }}
          />
        );
      })}
      {failure.question && <Alert severity="warning">{failure.question}</Alert>}
    </ConfirmDialog>
  );
}

/** Asks when a reminder was done, and says when the next is due. It needs only the reminder's id. */
export function DoneDialog({
  row: { id },
  onClose,
}: {
  row: { id: string };
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation();
  const { result, query } = useOne<Reminder, ApiError>({
    resource: reminders.name,
    id,
    errorNotification: false,
  });
  if (result) return <DoneForm row={result} onClose={onClose} />;
  const retry = (): void => void query.refetch();
  return (
    query.error && (
      <ConfirmDialog
        open
        title={t('reminders.done.action')}
        error={query.error.message}
        confirmLabel={t('common.retry')}
        onConfirm={retry}
        onClose={onClose}
      />
    )
  );
}

export function UndoDialog({ row, onClose }: RowDialogProps<Reminder>): ReactElement {
  const { t } = useTranslation();
  const options = { invalidates: 'all', success: t('reminders.undo.saved') };
  const { send, isBusy, error } = useApiMutation('DELETE ./reminder/:id/done', options);
  return (
    <ConfirmDialog
      open
      title={t('reminders.undo.action')}
      message={t('reminders.undo.message')}
      busy={isBusy}
      error={error?.message}
      onConfirm={() => send({ params: { id: row.id } }, onClose)}
      onClose={onClose}
    />
  );
}
