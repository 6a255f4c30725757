import type { ReactElement } from 'react';
import { ChoiceInput } from '@/crud/inputs/choice-input';
import type { InputProps } from '@/crud/inputs/input-props';
import { NumberInput } from '@/crud/inputs/number-input';
import { useWording } from '@/crud/use-wording';
import { familyOf, VEHICLE_FUELS } from '@/domain/fuel/fuel-types';
import { useBusiness } from '@/hooks/business-context';
import { useApiQuery } from '@/hooks/use-api';
import { vehicles } from '@/resources/vehicles';

/** Offers the fuel types that the server lists. Until it has answered, those of the declaration serve. */
export function FuelTypeInput(props: InputProps): ReactElement {
  const { data } = useApiQuery('GET /auth/fuel-type', {}, { staleTime: Infinity });
  const field = vehicles.fields.fuelType;
  const options = data?.map(({ id }) => id) ?? field.options;
  return <ChoiceInput {...props} field={{ ...field, options }} />;
}

/** Offers the fuels of another family than the first. */
export function SecondFuelInput(props: InputProps): ReactElement {
  const first = familyOf(VEHICLE_FUELS.find((fuel) => fuel === props.values.fuelType));
  const options = VEHICLE_FUELS.filter(
    (fuel) => fuel === props.value || ![null, first].includes(familyOf(fuel)),
  );
  return <ChoiceInput {...props} field={{ ...vehicles.fields.secondFuelType, options }} />;
}

/** That of a plug-in hybrid is a battery's. */
export function SecondCapacityInput({ presentation, ...props }: InputProps): ReactElement {
  const fuelType = props.values.secondFuelType;
  const wording = useWording(vehicles, { fuelType });
  const label = fuelType === 'electric' ? wording.field('fuelTankCapacity') : presentation.label;
  return (
    <NumberInput
      {...props}
      field={vehicles.fields.secondTankCapacity}
      presentation={{ ...presentation, label }}
    />
  );
}

/** Shows the business's unit until another is chosen, and stores only another. */
export function MeterUnitInput({ value, onChange, ...props }: InputProps): ReactElement {
  const { distanceUnit } = useBusiness();
  return (
    <ChoiceInput
      {...props}
      name="distanceUnit"
      field={{ ...vehicles.fields.meterUnit, optional: false }}
      value={value ?? distanceUnit}
      onChange={(unit) => onChange(unit === distanceUnit ? null : unit)}
    />
  );
}
