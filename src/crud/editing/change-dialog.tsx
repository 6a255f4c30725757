import Alert from '@mui/material/Alert';
import FormControlLabel from '@mui/material/FormControlLabel';
import LinearProgress from '@mui/material/LinearProgress';
import MenuItem from '@mui/material/MenuItem';
import Radio from '@mui/material/Radio';
import RadioGroup from '@mui/material/RadioGroup';
import Stack from '@mui/material/Stack';
import TextField from '@mui/material/TextField';
import type { CrudFilter } from '@refinedev/core';
import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { notify } from '@/client/toasts';
import { ActionButton } from '@/components/action-button';
import { Modal } from '@/components/modal';
import { UnsavedChangesGuard } from '@/components/unsaved-changes-guard';
import { Slot, useAdditions } from '@/crud/extensions/use-additions';
import { KindInput } from '@/crud/field-kinds';
import { QuestionDialog } from '@/crud/form/question-dialog';
import { useQuestions } from '@/crud/form/use-questions';
import { findUnreadNumber } from '@/crud/inputs/input-props';
import { useCustomFields } from '@/crud/use-custom-fields';
import { useWording } from '@/crud/use-wording';
import { LIMITS } from '@/domain/limits';
import { useViewer } from '@/hooks/business-context';
import { askedOfEachUpdate, suitsManyRows } from '@/schema/changes';
import { valueAt } from '@/schema/custom-fields';
import type { Field } from '@/schema/field-types';
import { fieldNamed, isRequired, type NamedField } from '@/schema/fields';
import type { Resource } from '@/schema/resource';
import type { AnyRow, Values } from '@/schema/row';
import { CountedRows, RefusedRows } from './change-outcome';
import { editableFields } from './editable-fields';
import { useChange } from './use-change';

interface ChangeDialogProps {
  resource: Resource;
  /** The selected ones. */
  rows: [AnyRow, ...AnyRow[]];
  /** The list's filters, and how many rows pass them. */
  filters: CrudFilter[];
  total: number;
  onClose: () => void;
  onDone: () => void;
}

function mustBeGiven(field: Field): boolean {
  return field.custom?.required ?? isRequired(field);
}

/** Gives one field the same value on the selection, or on all that the filter holds. It counts before it changes. */
export function ChangeDialog(props: ChangeDialogProps): ReactElement {
  const { rows, filters, total, onClose, onDone } = props;
  const resource = useCustomFields(props.resource);
  const { t } = useTranslation();
  const wording = useWording(resource);
  const { changeOptions } = useAdditions(resource);
  const { question, confirm } = useQuestions(resource);
  const change = useChange(resource);
  const { count, result, problem, isBusy } = change;
  const offered = editableFields(resource, useViewer()).filter(suitsManyRows);
  const asked = askedOfEachUpdate(resource).map((other): NamedField => [other, fieldNamed(resource, other)]);
  const [isWholeList, setWholeList] = useState(false);
  const [name, setName] = useState('');
  const [values, setValues] = useState<Values>({});
  const shown = [...offered.filter(([other]) => other === name), ...asked];
  const isFinished = result !== undefined && !isBusy && !problem;

  function set(other: string, value: unknown): void {
    setValues((current) => ({ ...current, [other]: value }));
    change.setProblem(undefined);
  }

  function choose(next: string): void {
    const kept = Object.fromEntries(asked.map(([other]) => [other, values[other]]));
    setName(next);
    setValues({ ...kept, [next]: fieldNamed(resource, next).kind === 'boolean' ? false : null });
    change.setProblem(undefined);
  }

  async function countRows(): Promise<void> {
    const [blank] = shown.find(([other, field]) => (values[other] ?? '') === '' && mustBeGiven(field)) ?? [];
    const fault =
      findUnreadNumber(shown, values) ??
      (blank === undefined ? undefined : { code: 'required' as const, field: blank });
    if (fault) return change.setProblem(fault);
    // The form's questions are about one row, so they are asked of the first that would change.
    const first = rows.find((row) => valueAt(row, name) !== values[name]) ?? rows[0];
    if (!(await confirm({ ...first, ...values }, first).catch(() => true))) return;
    const selection: CrudFilter = { field: 'id', operator: 'in', value: rows.map(({ id }) => id) };
    await change.countRows(isWholeList ? filters : [...filters, selection], values);
  }

  async function run(): Promise<void> {
    const done = await change.run();
    if (!done) return;
    onDone();
    if (done.refused.length > 0) return;
    notify('success', t('crud.outcomes.updated', { count: done.changed + done.unchanged }));
    onClose();
  }

  const inputs = shown.map(([other, field]) => {
    const refusal = problem?.field === other ? wording.problem(problem) : undefined;
    const presentation = {
      label: wording.field(other),
      required: mustBeGiven(field),
      error: refusal !== undefined,
      helperText:
        refusal ??
        (!mustBeGiven(field) && field.optional && field.kind !== 'boolean'
          ? t('editing.change.clears')
          : undefined),
    };
    return (
      <div key={other}>
        <KindInput
          {...{ resource, field, values, presentation }}
          name={other}
          value={values[other] ?? null}
          onChange={(value) => set(other, value)}
        />
      </div>
    );
  });

  const entry = (
    <>
      {total > rows.length && (
        <RadioGroup
          aria-label={t('editing.change.which')}
          value={isWholeList}
          onChange={(_event, value) => setWholeList(value === 'true')}
        >
          <FormControlLabel
            value={false}
            control={<Radio size="small" />}
            label={t('editing.change.selected', { count: rows.length })}
          />
          <FormControlLabel
            value
            control={<Radio size="small" />}
            label={t('editing.change.all', { total })}
          />
        </RadioGroup>
      )}
      {isWholeList && total > LIMITS.changedRows && !problem && (
        <Alert severity="warning">{t('errors.tooManyToChange', { max: LIMITS.changedRows })}</Alert>
      )}
      <TextField
        select
        autoFocus
        label={t('editing.change.field')}
        value={name}
        onChange={({ target }) => choose(target.value)}
      >
        {offered.map(([other]) => (
          <MenuItem key={other} value={other}>
            {wording.field(other)}
          </MenuItem>
        ))}
      </TextField>
      {name && inputs[0]}
      <Slot parts={changeOptions} props={{ name, values, onChange: set }} />
      {name && inputs.slice(1)}
    </>
  );

  const actions = isFinished ? (
    <ActionButton action="done" onClick={onClose} />
  ) : count ? (
    <>
      <ActionButton action="back" disabled={isBusy} onClick={change.goBack} sx={{ mr: 'auto' }} />
      <ActionButton action="done" busy={isBusy} disabled={count.changed === 0} onClick={() => void run()}>
        {problem ? t('common.retry') : t('editing.change.run', { count: count.changed })}
      </ActionButton>
    </>
  ) : (
    <>
      <ActionButton action="cancel" disabled={isBusy} onClick={onClose} />
      <ActionButton action="next" type="submit" busy={isBusy} disabled={!name}>
        {t('editing.change.count')}
      </ActionButton>
    </>
  );

  return (
    <Modal
      open
      title={t('editing.change.action')}
      busy={isBusy}
      onClose={onClose}
      onSubmit={() => void (name && !count && countRows())}
      actions={actions}
    >
      <UnsavedChangesGuard when={isBusy && count !== undefined} />
      <Stack spacing={2}>
        {!count && entry}
        {count && !isFinished && <CountedRows resource={resource} count={count} />}
        {count && isBusy && (
          <LinearProgress
            variant="determinate"
            value={change.progress}
            aria-label={t('crud.bulk.progress')}
          />
        )}
        {isFinished && result.changed > 0 && (
          <Alert severity="success">{t('crud.outcomes.updated', { count: result.changed })}</Alert>
        )}
        {isFinished && <RefusedRows resource={resource} rows={result.refused} />}
        {problem && (count ?? !shown.some(([other]) => other === problem.field)) && (
          <Alert severity="error">
            {result
              ? t('editing.change.interrupted', { changed: result.changed, reason: wording.problem(problem) })
              : wording.problem(problem)}
          </Alert>
        )}
      </Stack>
      {question && <QuestionDialog question={question} confirmLabel={t('common.actions.next')} />}
    </Modal>
  );
}
