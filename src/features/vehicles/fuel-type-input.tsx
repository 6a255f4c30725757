import type { ReactElement } from 'react';
import { ChoiceInput } from '@/crud/inputs/choice-input';
import type { InputProps } from '@/crud/inputs/input-props';
import { useApiQuery } from '@/hooks/use-api';
import { vehicles } from '@/resources/vehicles';

/** Offers the fuel types that the server lists. Until it has answered, those of the declaration serve. */
export function FuelTypeInput(props: InputProps): ReactElement {
  const { data } = useApiQuery('GET /auth/fuel-type', {}, { staleTime: Infinity });
  const field = vehicles.fields.fuelType;
  const options = data?.map(({ id }) => id) ?? field.options;
  return <ChoiceInput {...props} field={{ ...field, options }} />;
}
