import { useOne } from '@refinedev/core';
import { useEffect, useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { NumberField, type TypedNumber } from '@/components/number-field';
import { asText, type InputProps } from '@/crud/inputs/input-props';
import { isRequired } from '@/schema/fields';
import { useFormat } from '@/hooks/use-format';
import { useTranslate } from '@/hooks/use-translate';
import { vehicles, type Vehicle } from '@/resources/vehicles';

/** A reading or an interval, typed as the chosen vehicle's panel shows it: in hours, or in its own km or miles. */
export function MeterInput({
  name,
  field,
  value,
  onChange,
  presentation,
  values,
  stored,
}: InputProps): ReactElement {
  const { t } = useTranslation();
  const translate = useTranslate();
  const id = asText(values.vehicleId ?? stored?.vehicleId);
  const { query } = useOne<Vehicle>({
    resource: vehicles.name,
    id,
    errorNotification: false,
    queryOptions: { enabled: id !== '' },
  });
  const vehicle = id === '' ? undefined : query.data?.data;
  const format = useFormat().of(vehicle);
  const [typed, setTyped] = useState<TypedNumber>();
  const hasNoMeter = vehicle?.meter === 'none';
  const shownOf = (given: unknown): TypedNumber =>
    typeof given === 'number' ? format.toPanel(given) : ((given ?? null) as TypedNumber);
  const storedOf = (given: TypedNumber): TypedNumber =>
    typeof given === 'number' ? format.fromPanel(given) : given;

  // What was typed stays as it was typed, also when the vehicle is chosen after it and has another unit.
  const wanted = hasNoMeter
    ? (stored?.[name] ?? (isRequired(field) ? 0 : null))
    : typed === undefined
      ? value
      : storedOf(typed);
  useEffect(() => {
    if ((wanted ?? null) !== (value ?? null)) onChange(wanted);
  }, [wanted, value, onChange]);

  if (hasNoMeter) {
    return (
      <NumberField
        {...presentation}
        disabled
        required={false}
        helperText={t('maintenance.noMeter')}
        value={null}
        onChange={onChange}
      />
    );
  }
  return (
    <NumberField
      {...presentation}
      label={vehicle?.meter === 'hours' ? translate([`maintenance.hours.${name}`]) : presentation.label}
      value={typed === undefined ? shownOf(value) : typed}
      onChange={(next) => {
        setTyped(next);
        onChange(storedOf(next));
      }}
      unit={format.panelUnit}
      decimals={format.decimals('distance')}
      last={typeof stored?.[name] === 'number' ? format.toPanel(stored[name]) : undefined}
    />
  );
}
