import Alert from '@mui/material/Alert';
import Box from '@mui/material/Box';
import MenuItem from '@mui/material/MenuItem';
import TextField from '@mui/material/TextField';
import Typography from '@mui/material/Typography';
import { useState, type FormEvent, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { ActionButton } from '@/components/action-button';
import { useWording } from '@/crud/use-wording';
import type { Problem } from '@/domain/problem';
import { isNullable } from '@/schema/fields';
import { operatorsOf } from '@/schema/filters';
import { validate } from '@/schema/validate';
import { ConditionInputs, NOT_A_NUMBER } from './condition-inputs';
import { conditionsOf, replaceCondition, testsOf, type Condition, type Test } from './conditions';
import { isBackwards } from './list-query';
import { useToday } from './periods';
import { useFieldValues } from './use-field-values';
import type { ListField } from './use-list-fields';
import type { ListQueryState } from './use-list-query';

export function labelsOnScreen({ rows = [] }: ListQueryState): Record<string, string> {
  return Object.fromEntries(rows.flatMap(({ labels }) => Object.entries(labels)));
}

/** Why the server would refuse these values, or why no row could have them. */
function findFault({ field }: ListField, { test, values }: Condition, today: string): Problem | undefined {
  const isNumber = field.kind === 'integer' || field.kind === 'quantity';
  const isDay = field.kind === 'date' || field.kind === 'instant';
  const validator = operatorsOf(field).get('eq');
  if (!validator || !(isNumber || isDay) || test === 'contains') return undefined;
  const given = values.filter(Boolean);
  const [refused] = given.flatMap(
    (value) => validate(validator, isNumber ? Number(value) : value).problem ?? [],
  );
  const [from = '', to = ''] = values;
  if (refused || test !== 'range' || given.length < 2) return refused;
  if (isDay) return isBackwards({ from, to }, today) ? { code: 'startAfterEnd' } : undefined;
  return Number(from) > Number(to) ? { code: 'leastAboveMost' } : undefined;
}

interface ConditionFormProps {
  list: ListQueryState;
  entry: ListField;
  /** The one that is being changed. */
  condition?: Condition;
  onClose: () => void;
}

/** Asks what one field must be, and puts that in the list's filters. */
export function ConditionForm({ list, entry, condition, onClose }: ConditionFormProps): ReactElement {
  const { key, field } = entry;
  const { t } = useTranslation();
  const wording = useWording(entry.holder);
  const today = useToday();
  const fieldValues = useFieldValues(entry);
  const [usual, ...others] = testsOf(field, Boolean(fieldValues.options ?? fieldValues.source));
  const canBeEmpty =
    isNullable(field) || entry.through !== undefined || field.kind === 'links' || field.kind === 'data';
  const suited = others.filter((test) => canBeEmpty || (test !== 'empty' && test !== 'notEmpty'));
  const tests = list.resource.list.parameters?.includes(key) ? (['is'] as const) : [usual, ...suited];
  // A field has one condition for each test, so a second one starts from the first.
  const existing = (test: Test): Condition | undefined =>
    conditionsOf(list.query.filters).find((other) => other.key === key && other.test === test);
  const first = tests[0] ?? usual;
  const [draft, setDraft] = useState(condition ?? existing(first) ?? { key, test: first, values: [] });
  const [isTried, setTried] = useState(false);
  const isUnread =
    draft.values.includes(NOT_A_NUMBER) && (field.kind === 'integer' || field.kind === 'quantity');
  const fault = isUnread ? undefined : findFault(entry, draft, today);

  function chooseTest(test: Test): void {
    const alike: Test[] = field.kind === 'text' ? ['is', 'isNot', 'contains'] : ['is', 'isNot'];
    const isKept = alike.includes(test) && alike.includes(draft.test) && !isUnread;
    const kept = test === 'contains' ? draft.values.slice(0, 1) : draft.values;
    setDraft(existing(test) ?? { key, test, values: isKept ? kept : [] });
  }

  function submit(event: FormEvent): void {
    event.preventDefault();
    event.stopPropagation();
    setTried(true);
    if (isUnread || fault) return;
    const next = { ...draft, values: draft.values.map((value) => value.trim()) };
    list.change({ filters: replaceCondition(list.query.filters, condition, next) });
    onClose();
  }

  const offered = [...new Set([...tests, draft.test])];
  return (
    <Box
      component="form"
      noValidate
      onSubmit={submit}
      sx={{ display: 'grid', gridTemplateColumns: '100%', gap: 1.75, p: 2 }}
    >
      <Typography variant="subtitle2" component="h2" sx={{ overflowWrap: 'anywhere' }}>
        {entry.label}
      </Typography>
      {offered.length > 1 && (
        <TextField
          select
          size="small"
          label={t('lists.filter.test')}
          value={draft.test}
          onChange={({ target }) => chooseTest(target.value as Test)}
        >
          {offered.map((test) => (
            <MenuItem key={test} value={test}>
              {t(`lists.tests.${test}`)}
            </MenuItem>
          ))}
        </TextField>
      )}
      <ConditionInputs
        key={draft.test}
        {...{ entry, fieldValues }}
        test={draft.test}
        values={draft.values}
        labels={labelsOnScreen(list)}
        showsFault={isTried}
        onChange={(values) => setDraft({ ...draft, values })}
      />
      {isTried && fault && <Alert severity="error">{wording.problem({ ...fault, field: entry.name })}</Alert>}
      <Box sx={{ display: 'flex', justifyContent: 'flex-end', gap: 1 }}>
        <ActionButton action="cancel" onClick={onClose} />
        <ActionButton action="confirm" type="submit">
          {t('lists.filter.apply')}
        </ActionButton>
      </Box>
    </Box>
  );
}
