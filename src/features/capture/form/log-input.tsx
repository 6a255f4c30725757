import Box from '@mui/material/Box';
import ButtonBase from '@mui/material/ButtonBase';
import FormHelperText from '@mui/material/FormHelperText';
import TextField from '@mui/material/TextField';
import { lazy, Suspense, useEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { useAdditions } from '@/crud/extensions/use-additions';
import { BooleanInput } from '@/crud/inputs/boolean-input';
import { ChoiceInput } from '@/crud/inputs/choice-input';
import { InstantInput } from '@/crud/inputs/date-input';
import { asText, type InputProps } from '@/crud/inputs/input-props';
import { NumberInput, type NumberBoxProps } from '@/crud/inputs/number-input';
import { useWording } from '@/crud/use-wording';
import type { LoggableVehicle } from '@/features/capture/loggable-vehicle';
import { PhotoTile } from '@/features/capture/photos/photo-tile';
import { fuelLogs } from '@/resources/fuel-logs';
import type { FieldOf } from '@/schema/field-types';
import { isUnplaced, RECEIPT_FIELDS } from './log-fields';
import type { LogForm } from './use-log-form';

const TRACK = {
  display: 'flex',
  bgcolor: 'background.paper',
  border: 1,
  borderColor: 'divider',
  borderRadius: 1,
};
const OPTION = {
  flex: '1 1 0',
  minHeight: 44,
  borderRadius: 1,
  font: 'inherit',
  fontWeight: 600,
  // Full contrast, because a light tint cannot be seen in sunlight.
  '&[aria-pressed=true]': { bgcolor: 'text.primary', color: 'background.paper' },
};

/** A choice among few, in one tap. */
function ChoiceButtons(props: InputProps<FieldOf<'choice'>>): ReactElement {
  const { resource, name, field, value, onChange, presentation } = props;
  const wording = useWording(resource);
  return (
    <>
      <Box role="group" aria-label={presentation.label} sx={TRACK}>
        {field.options.map((option) => (
          <ButtonBase
            key={option}
            aria-pressed={option === value}
            onClick={() => option !== value && onChange(option)}
            sx={OPTION}
          >
            {wording.option(name, option)}
          </ButtonBase>
        ))}
      </Box>
      {presentation.helperText && (
        <FormHelperText error={presentation.error}>{presentation.helperText}</FormHelperText>
      )}
    </>
  );
}

// Pickers are heavy, and a driver's own fields need none.
const KindInput = lazy(async () => ({ default: (await import('@/crud/field-kinds')).KindInput }));

const LARGE_FIGURES = { '& input': { fontSize: '1.25rem', fontWeight: 600, py: 1.625 } };

/** About how large a figure of this vehicle's next log will be. */
function expectedValue(name: string, vehicle: LoggableVehicle): number | null {
  const { mileage, fuelTankCapacity, lastFuelCost } = vehicle;
  const halfTank = fuelTankCapacity && fuelTankCapacity / 2;
  const expected: Record<string, number | null> = {
    mileage,
    oldMeterEnd: mileage,
    fuelAmount: halfTank,
    fuelCost: lastFuelCost,
    totalExpense: halfTank && lastFuelCost && halfTank * lastFuelCost,
  };
  return expected[name] ?? null;
}

function PumpInput({ form, ...props }: InputProps & { form: LogForm }): ReactNode {
  const { name, field, value, onChange, presentation } = props;
  if (field.kind === 'image') {
    return (
      <PhotoTile
        value={value}
        presentation={presentation}
        busy={form.preparing.includes(name)}
        onPick={(file) => void form.setPhoto(name, file)}
        onRemove={() => onChange(null)}
      />
    );
  }
  if (isUnplaced(name)) return <KindInput {...props} />;

  switch (field.kind) {
    case 'quantity': {
      const isWorkedOut = RECEIPT_FIELDS.includes(name);
      const box: NumberBoxProps = {
        last: form.vehicle && expectedValue(name, form.vehicle),
        autoFocus: name === form.firstField && value === null,
        // Typing replaces a figure that was worked out, and one left blank is worked out again.
        onFocus: ({ target }) => form.entered[name] === undefined && target.select(),
        onBlur: () => isWorkedOut && value === null && onChange(undefined),
        sx: LARGE_FIGURES,
      };
      return <NumberInput {...props} field={field} box={box} />;
    }
    case 'choice':
      return field.optional ? (
        <ChoiceInput {...props} field={field} />
      ) : (
        <ChoiceButtons {...props} field={field} />
      );
    case 'boolean':
      return <BooleanInput {...props} />;
    case 'instant':
      return <InstantInput {...props} />;
    case 'text':
      return (
        <TextField
          {...presentation}
          {...(field.multiline && { multiline: true, minRows: 2 })}
          autoComplete="off"
          value={asText(value)}
          onChange={({ target }) => onChange(target.value)}
        />
      );
    default:
      return <KindInput {...props} />;
  }
}

/** One field with its label and its refusal. Nothing, if this user or this kind of log does not have it. */
export function LogInput({ form, name, hint }: { form: LogForm; name: string; hint?: string }): ReactNode {
  const wording = useWording(fuelLogs);
  const { inputs } = useAdditions(fuelLogs);
  const Replacement = isUnplaced(name) ? inputs[name] : undefined;
  const inputRef = useRef<HTMLInputElement>(null);
  const frame = useRef<HTMLDivElement>(null);
  const field = form.fields.find(([declared]) => declared === name)?.[1];
  const problem = form.problems[0]?.field === name ? form.problems[0] : undefined;

  useEffect(() => {
    if (!problem) return;
    inputRef.current?.focus();
    frame.current?.scrollIntoView({ block: 'center' });
  }, [problem]);
  if (!field) return null;

  const props: InputProps = {
    ...{ name, field, resource: fuelLogs, values: form.values, stored: form.stored },
    value: form.values[name],
    onChange: (value) => form.set(name, value),
    presentation: {
      label: wording.field(name),
      error: problem !== undefined,
      helperText: problem ? wording.problem(problem) : hint,
      inputRef,
    },
  };
  return (
    <div ref={frame}>
      <Suspense>{Replacement ? <Replacement {...props} /> : <PumpInput form={form} {...props} />}</Suspense>
    </div>
  );
}
