import Box from '@mui/material/Box';
import TextField from '@mui/material/TextField';
import { lazy, Suspense, useEffect, useLayoutEffect, useRef, type ReactNode } from 'react';
import { useAdditions } from '@/crud/extensions/use-additions';
import { BooleanInput } from '@/crud/inputs/boolean-input';
import { ChoiceInput } from '@/crud/inputs/choice-input';
import { DateInput, InstantInput } from '@/crud/inputs/date-input';
import { asText, type InputProps } from '@/crud/inputs/input-props';
import { NumberInput, type NumberBoxProps } from '@/crud/inputs/number-input';
import { ReadingInput } from '@/crud/inputs/reading-input';
import { OVERRIDABLE_CODES } from '@/domain/fuel/entry';
import { tankFor, type FuelType } from '@/domain/fuel/fuel-types';
import type { Problem } from '@/domain/problem';
import type { ReadName } from '@/domain/reading/figures';
import { lastPriceOf, type LoggableVehicle } from '@/features/capture/loggable-vehicle';
import { PhotoTile } from '@/features/capture/photos/photo-tile';
import { fuelLogs } from '@/resources/fuel-logs';
import { ChoiceButtons, KindButtons } from './log-choice';
import { isUnplaced, READING_FIELDS, RECEIPT_FIELDS } from './log-fields';
import { ReadNote } from './reading-parts';
import { StationInput } from './station-input';
import type { LogForm } from './use-log-form';

// Pickers are heavy, and a driver's own fields need none.
const KindInput = lazy(async () => ({ default: (await import('@/crud/field-kinds')).KindInput }));

const LARGE_FIGURES = { '& input': { fontSize: '1.25rem', fontWeight: 600, py: 1.625 } };

/** About how large a figure of this vehicle's next log will be. */
function expectedValue(name: string, vehicle: LoggableVehicle, product: FuelType | null): number | null {
  const { mileage, fuelTankCapacity: first, secondTankCapacity: second } = vehicle;
  const capacity = { only: first, first, second, none: null }[tankFor(vehicle, product)];
  const halfTank = capacity && capacity / 2;
  const lastFuelCost = lastPriceOf(vehicle, product);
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
  // Custom fields take the inputs below, which are on the device even if the signal went before the rest was stored.
  if (isUnplaced(name) && !field.custom) return <KindInput {...props} />;
  if (name === 'kind') return <KindButtons form={form} presentation={presentation} />;
  if (name === 'station') return <StationInput {...props} />;

  switch (field.kind) {
    case 'quantity': {
      const isWorkedOut = RECEIPT_FIELDS.includes(name);
      const box: NumberBoxProps = {
        last: form.vehicle && expectedValue(name, form.vehicle, form.product),
        autoFocus: name === form.firstField && value === null,
        // Typing replaces a figure that was worked out, and one left blank is worked out again.
        onFocus: ({ target }) => form.entered[name] === undefined && target.select(),
        onBlur: () => isWorkedOut && value === null && onChange(undefined),
        sx: field.custom ? undefined : LARGE_FIGURES,
        // Half a line has no room for these labels beside their units.
        ...((name === 'fuelCost' || form.product === 'electric' || form.product === 'cng') && {
          slotProps: { inputLabel: { shrink: true } },
        }),
      };
      if (READING_FIELDS.includes(name)) return <ReadingInput {...props} vehicle={form.asset} box={box} />;
      return <NumberInput {...props} field={field} box={box} />;
    }
    case 'choice': {
      if (field.optional) return <ChoiceInput {...props} field={field} />;
      const options = field.options.map((option) => ({
        label: form.words.option(name, option),
        isChosen: option === value,
        choose: () => onChange(option),
      }));
      return <ChoiceButtons options={options} presentation={presentation} />;
    }
    case 'boolean':
      return <BooleanInput {...props} />;
    case 'date':
      return <DateInput {...props} />;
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

/** A missing reading and a total of 0 have good causes too, so their refusals say how to go on. */
function refusalOf(problem: Problem, { words, canOverride }: LogForm): string {
  const isOmission = canOverride(problem) && !OVERRIDABLE_CODES.includes(problem.code);
  return isOmission ? words.say(`capture.omissions.${problem.field}`) : words.problem(problem);
}

/** One field with its label and its refusal. Nothing, if this user or this kind of log does not have it. */
export function LogInput({ form, name, hint }: { form: LogForm; name: string; hint?: string }): ReactNode {
  const { words } = form;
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
  const figure = form.figures[name as ReadName];
  const readValue = form.wasRead(name) ? figure?.value : undefined;
  // A figure may arrive just as the driver starts to type, which must then replace it and not add to it.
  useLayoutEffect(() => {
    if (readValue !== undefined && document.activeElement === inputRef.current) inputRef.current?.select();
  }, [readValue]);
  if (!field || form.idle.includes(name)) return null;

  const props: InputProps = {
    ...{ name, field, resource: fuelLogs, stored: form.stored },
    values: { ...form.values, fuelType: form.product },
    value: form.values[name],
    onChange: (value) => form.set(name, value),
    presentation: {
      label: words.field(name),
      required: field.custom?.required,
      error: problem !== undefined,
      helperText: problem ? refusalOf(problem, form) : hint,
      inputRef,
    },
  };
  return (
    <Box ref={frame} sx={{ '&:empty': { display: 'none' } }}>
      <Suspense>{Replacement ? <Replacement {...props} /> : <PumpInput form={form} {...props} />}</Suspense>
      <Suspense>{figure && <ReadNote form={form} name={name as ReadName} figure={figure} />}</Suspense>
    </Box>
  );
}
