import Checkbox from '@mui/material/Checkbox';
import FormControlLabel from '@mui/material/FormControlLabel';
import FormGroup from '@mui/material/FormGroup';
import TextField from '@mui/material/TextField';
import { useState, type ReactElement, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { NumberField, type TypedNumber } from '@/components/number-field';
import { RowPicker } from '@/crud/inputs/row-picker';
import { resolveDay } from '@/domain/calendar';
import { LIMITS } from '@/domain/limits';
import { useFormat } from '@/hooks/use-format';
import type { FieldOf } from '@/schema/field-types';
import type { Test } from './conditions';
import { PeriodFilter } from './period-filter';
import { useToday } from './periods';
import type { FieldValues } from './use-field-values';
import type { ListField } from './use-list-fields';

/** Stands for what was typed in a number's box and is not one. */
export const NOT_A_NUMBER = 'NaN';

interface BoxProps {
  label: string;
  value: string;
  autoFocus?: boolean;
  /** A fault is shown only once the user has tried to apply it. */
  showsFault: boolean;
  onChange: (value: string) => void;
}

/** It takes the number in the unit that the screens show, and gives it in the API's. */
function NumberBox({
  field,
  value,
  showsFault,
  onChange,
  ...props
}: BoxProps & { field: FieldOf<'integer' | 'quantity'> }): ReactElement {
  const { t } = useTranslation();
  const format = useFormat();
  const dimension = field.kind === 'quantity' ? field.dimension : 'plain';
  const scale = format.shown(1, dimension);
  const [typed, setTyped] = useState<TypedNumber>(() => {
    if (value === '') return null;
    return scale === 1 ? Number(value) : Number(format.shown(Number(value), dimension).toFixed(1));
  });

  function type(next: TypedNumber): void {
    setTyped(next);
    if (typeof next !== 'number') return onChange(next === null ? '' : NOT_A_NUMBER);
    const stored = format.isInverse(dimension) ? Math.min(scale / next, LIMITS.quantity) : next / scale;
    onChange(String(Number(stored.toFixed(3))));
  }

  const isWrong = showsFault && value === NOT_A_NUMBER;
  return (
    <div>
      <NumberField
        {...props}
        size="small"
        value={typed}
        onChange={type}
        error={isWrong}
        helperText={isWrong && t('errors.notANumber', { field: props.label })}
        {...(field.kind === 'integer'
          ? { whole: true }
          : { unit: format.unit(dimension), decimals: format.decimals(dimension) })}
      />
    </div>
  );
}

function ValueBox({ entry: { field }, ...props }: BoxProps & { entry: ListField }): ReactElement {
  const today = useToday();
  if (field.kind === 'integer' || field.kind === 'quantity') return <NumberBox field={field} {...props} />;
  const { showsFault, value, onChange, ...shown } = props;
  const isDay = field.kind === 'date' || field.kind === 'instant';
  return (
    <TextField
      {...shown}
      size="small"
      autoComplete="off"
      type={isDay ? 'date' : 'text'}
      value={isDay ? resolveDay(value, today).slice(0, 'YYYY-MM-DD'.length) : value}
      onChange={({ target }) => onChange(target.value)}
      slotProps={isDay ? { inputLabel: { shrink: true } } : { htmlInput: { maxLength: LIMITS.nameLength } }}
    />
  );
}

interface ConditionInputsProps {
  entry: ListField;
  fieldValues: FieldValues;
  test: Test;
  values: string[];
  labels: Record<string, string>;
  showsFault: boolean;
  onChange: (values: string[]) => void;
}

/** The boxes in which a test's values are given. */
export function ConditionInputs(props: ConditionInputsProps): ReactNode {
  const { entry, fieldValues, test, values, labels, showsFault, onChange } = props;
  const { options, source, isInverse } = fieldValues;
  const { t } = useTranslation();
  const box = (at: number, label: string, autoFocus: boolean): ReactElement => (
    <ValueBox
      key={at}
      {...{ entry, label, autoFocus, showsFault }}
      value={values[at] ?? ''}
      onChange={(value) => onChange(Object.assign(test === 'range' ? ['', ''] : [], values, { [at]: value }))}
    />
  );

  if (test === 'empty' || test === 'notEmpty') return null;
  if (test === 'contains')
    return (
      <ValueBox
        autoFocus
        entry={{ ...entry, field: { kind: 'text' } }}
        label={t('lists.filter.text')}
        value={values[0] ?? ''}
        showsFault={showsFault}
        onChange={(text) => onChange([text])}
      />
    );
  if (test === 'range') {
    const [from = '', to = ''] = values;
    if (entry.field.kind === 'date' || entry.field.kind === 'instant')
      return (
        <PeriodFilter
          relative
          ahead
          atOnce
          range={{ from, to }}
          onChange={(ends) => onChange([ends.from ?? from, ends.to ?? to])}
        />
      );
    return [
      box(Number(isInverse), t('lists.filter.least'), true),
      box(Number(!isInverse), t('lists.filter.most'), false),
    ];
  }
  if (source)
    return (
      <RowPicker
        dense
        multiple
        {...source}
        ids={values}
        labels={labels}
        onChange={onChange}
        presentation={{ label: entry.ownLabel }}
      />
    );
  // A link may have brought several values, and each gets its box.
  if (!options)
    return (values.length > 0 ? values : ['']).map((_value, at) =>
      box(at, t('lists.filter.value'), at === 0),
    );
  return (
    <FormGroup
      role="group"
      aria-label={entry.label}
      sx={{ flexWrap: 'nowrap', maxHeight: 300, overflowY: 'auto', pl: 0.5 }}
    >
      {[...options].map(([value, word]) => (
        <FormControlLabel
          key={value}
          label={word}
          checked={values.includes(value)}
          onChange={(_event, isOn) =>
            onChange(isOn ? [...values, value] : values.filter((other) => other !== value))
          }
          control={<Checkbox size="small" sx={{ py: 0.75 }} />}
        />
      ))}
    </FormGroup>
  );
}
