import { useDataProvider, useUpdate } from '@refinedev/core';
import { useState, type SyntheticEvent } from 'react';
import { flushSync } from 'react-dom';
import type { Control } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { useCheckedForm } from '@/components/use-checked-form';
import { useAdditions } from '@/crud/extensions/use-additions';
import { groupFields } from '@/crud/field-groups';
import { findMissingCustom } from '@/crud/inputs/input-props';
import { useCustomFields } from '@/crud/use-custom-fields';
import { useWording } from '@/crud/use-wording';
import { localDate } from '@/domain/calendar';
import { languageOf } from '@/domain/preferences';
import type { Problem } from '@/domain/problem';
import { ROLES, type Viewer } from '@/domain/roles';
import { ApiError } from '@/client/api-error';
import { useAccount, useOptionalBusiness, useOptionalViewer } from '@/hooks/business-context';
import { serverNow } from '@/client/server-clock';
import { isAlreadySaved, useIdempotencyKey } from '@/hooks/use-idempotency-key';
import { gatherCustom, spreadCustom, valueAt } from '@/schema/custom-fields';
import { appliesTo, writableFields, type NamedField } from '@/schema/fields';
import type { Resource } from '@/schema/resource';
import type { AnyRow, RowMeta, Values } from '@/schema/row';
import type { Outcome } from '@/schema/validate';
import type { ErrorCode } from '@locales/messages';
import { isSameValue, readEntry, startingValues } from './form-values';
import { useConflict, type Conflict } from './use-conflict';
import { useQuestions, type OpenQuestion } from './use-questions';

export interface ResourceFormOptions {
  resource: Resource;
  /** The row to edit. The form keeps the one it opened with, so a live update never overwrites it. */
  row?: RowMeta;
  /** Limits the form to these fields. */
  fields?: readonly string[];
  /** Values to start with, over the defaults. */
  initial?: Values;
  /** Adds to an edit's checked changes whatever follows from them, or finds fault with them. */
  complete?: (changes: Values, stored: AnyRow) => Outcome<Values>;
  onSaved?: (row: AnyRow) => void;
}

export interface ResourceFormState {
  resource: Resource;
  /** The row that the changes are measured against, when editing. */
  stored?: AnyRow;
  /** What this user may write on this kind of row, in the order shown. */
  fields: NamedField[];
  locks: Partial<Record<string, ErrorCode>>;
  control: Control<Values>;
  values: Values;
  setValue: (name: string, value: unknown) => void;
  /** The first failing check, or the server's refusal. Its field shows it and takes the focus. */
  problem?: Problem;
  setProblem: (problem: Problem | undefined) => void;
  conflict?: Conflict;
  /** Saving waits for its answer. */
  question?: OpenQuestion;
  isDirty: boolean;
  isSaving: boolean;
  /** Checks some fields, such as a wizard's step, in the order given, or all. */
  validate: (names?: readonly string[]) => boolean;
  submit: (event?: SyntheticEvent) => void;
}

/** Whoever creates a business will own it, whatever their role in the current one. */
function useAuthor(resource: Resource, isNew: boolean): Viewer {
  const viewer = useOptionalViewer();
  const founder = { userId: useAccount().id, role: ROLES.admin, owner: true, modules: {} };
  return viewer && !(resource.root && isNew) ? viewer : founder;
}

/** The state of a form that creates or edits one row. `FormFields` and `FieldInput` show it. */
export function useResourceForm(options: ResourceFormOptions): ResourceFormState {
  const { onSaved } = options;
  const resource = useCustomFields(options.resource);
  const wording = useWording(resource);
  const dataProvider = useDataProvider();
  const key = useIdempotencyKey();
  const { question, confirm } = useQuestions(resource);
  const [stored, setStored] = useState(options.row as AnyRow | undefined);
  const [problem, setProblem] = useState<Problem>();
  const [isSaving, setSaving] = useState(false);
  const viewer = useAuthor(resource, !stored);
  const business = useOptionalBusiness();
  const { sections, hides, starts } = useAdditions(resource);
  const language = languageOf(useTranslation().i18n.language);
  const writable = groupFields(writableFields(resource, viewer.role, stored ? 'update' : 'create'), sections)
    .flatMap((group) => group.fields)
    .filter(([name]) => options.fields?.includes(name) ?? true);
  const [clean, setClean] = useState((): Values => {
    const today = business && localDate(serverNow(), business.timeZone);
    const suggested = stored ? [] : starts.flatMap((start) => Object.entries(start({ language, today })));
    return {
      ...startingValues(resource, writable, stored),
      ...Object.fromEntries(suggested),
      ...options.initial,
    };
  });

  const feedback = {
    // A row's label and links show in the rows of other resources.
    invalidates: ['all' as const],
    successNotification: {
      type: 'success',
      message: wording.phrase(stored ? 'updated' : 'created'),
    } as const,
    errorNotification: false as const,
  };
  const { mutateAsync: update } = useUpdate<AnyRow, ApiError, Values>();
  // The form library reads `custom.key` as a path, so it holds custom values as a row does.
  const form = useCheckedForm<Values, AnyRow>(gatherCustom(clean), {
    refineCoreProps: {
      resource: resource.name,
      action: stored ? 'edit' : 'create',
      id: stored?.id,
      mutationMeta: { headers: key.headers },
      ...feedback,
    },
  });
  const values = spreadCustom(form.values);
  const { conflict, catchUp, dismiss } = useConflict(resource, form);
  const hidden = hides.flatMap((hide) => hide({ ...stored, ...values }));
  const fields = writable.filter(
    ([name, field]) => appliesTo(resource, field, stored ?? values) && !hidden.includes(name),
  );
  const locks = (stored && resource.locks?.(stored, { viewer, now: serverNow() })) ?? {};

  function read(names?: readonly string[]): Values | undefined {
    const named = names?.flatMap((wanted) => fields.filter(([name]) => name === wanted)) ?? fields;
    const checked = named.filter(([name]) => !locks[name]);
    const now = serverNow();
    const today = business && localDate(now, business.timeZone);
    const entry = { fields: checked, values: spreadCustom(form.getValues()), stored, viewer, now, today };
    const outcome = readEntry(resource, entry);
    const missing = findMissingCustom(checked, entry.values);
    setProblem(outcome.problem ?? missing);
    return outcome.problem || missing ? undefined : outcome.value;
  }

  function rebase(row: AnyRow): Values {
    const next = startingValues(resource, writable, row);
    setStored(row);
    setClean(next);
    return gatherCustom(next);
  }

  /** An earlier Save stored the row although its answer was lost, so later edits are sent as an update of it. */
  async function amend(id: string, entered: Values): Promise<{ data: AnyRow } | undefined> {
    const reading = dataProvider().getOne<AnyRow>({ resource: resource.name, id });
    const { data: row } = await reading.catch((error: unknown) => {
      if (error instanceof ApiError && error.problem.code === 'notFound') key.renew();
      throw error;
    });
    const edits = Object.entries(entered).filter(([name, value]) => !isSameValue(value, valueAt(row, name)));
    const [fixed] = edits.find(([name]) => resource.fields[name]?.on === 'create') ?? [];
    if (fixed === undefined) {
      const changes = { ...Object.fromEntries(edits), version: row.version };
      return update({ resource: resource.name, id, values: changes, ...feedback });
    }
    // This field cannot be updated. Switch to editing the stored row, keep the other edits, and tell the user.
    const start = startingValues(resource, writableFields(resource, viewer.role, 'update'), row);
    setStored(row);
    setClean(start);
    form.reset({ ...gatherCustom(start), ...form.getValues() });
    setProblem({ code: 'savedEarlierValue', field: fixed });
    return undefined;
  }

  async function save(changes: Values): Promise<void> {
    if (!(await confirm({ ...stored, ...changes }, stored))) return;
    try {
      const answer = await form.refineCore
        .onFinish(stored ? { ...changes, version: stored.version } : changes)
        .catch((error: unknown) => {
          if (!isAlreadySaved(error)) throw error;
          return amend(String(error.problem.params?.id), changes);
        });
      if (!answer) return;
      key.renew();
      // The form must be clean before `onSaved` leaves the page, or leaving would ask about unsaved changes.
      flushSync(() => {
        if (stored) form.reset(rebase(answer.data));
        else setClean(spreadCustom(form.getValues()));
        dismiss();
      });
      onSaved?.(answer.data);
    } catch (error) {
      if (!stored || !(error instanceof ApiError) || error.problem.code !== 'stale') throw error;
      rebase(await catchUp(stored, writable));
    }
  }

  function submit(event?: SyntheticEvent): void {
    event?.preventDefault();
    const changes = isSaving ? undefined : read();
    if (!changes) return;
    const completed = (stored && options.complete?.(changes, stored)) ?? { value: changes };
    if (completed.problem) return setProblem(completed.problem);
    setSaving(true);
    void save(completed.value)
      .catch((error: unknown) =>
        setProblem(error instanceof ApiError ? error.problem : { code: 'unexpected' }),
      )
      .finally(() => setSaving(false));
  }

  return {
    resource,
    stored,
    fields,
    locks,
    control: form.control,
    values,
    setValue: form.setValue,
    problem,
    setProblem,
    conflict,
    question,
    isDirty: fields.some(([name]) => !isSameValue(values[name], clean[name])),
    isSaving,
    validate: (names) => read(names) !== undefined,
    submit,
  };
}
