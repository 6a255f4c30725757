import { useOne } from '@refinedev/core';
import { useEffect, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { asText, type InputProps } from '@/crud/inputs/input-props';
import { ReadingInput } from '@/crud/inputs/reading-input';
import { useWording } from '@/crud/use-wording';
import { vehicles, type Vehicle } from '@/resources/vehicles';
import { isRequired } from '@/schema/fields';

/** A reading or an interval, typed as the chosen vehicle's panel shows it: in hours, or in its own km or miles. */
export function MeterInput(props: InputProps): ReactElement {
  const { resource, name, field, value, onChange, presentation, values, stored } = props;
  const { t } = useTranslation();
  const id = asText(values.vehicleId ?? stored?.vehicleId);
  const { query } = useOne<Vehicle>({
    resource: vehicles.name,
    id,
    errorNotification: false,
    queryOptions: { enabled: id !== '' },
  });
  const vehicle = id === '' ? undefined : query.data?.data;
  const label = useWording(resource, vehicle).field(name);
  const hasNoMeter = vehicle?.meter === 'none';

  const lacksReading = hasNoMeter && isRequired(field) && typeof value !== 'number';
  useEffect(() => {
    if (lacksReading) onChange(0);
  }, [lacksReading, onChange]);

  const unread = hasNoMeter && { disabled: true, required: false, helperText: t('maintenance.noMeter') };
  return (
    <ReadingInput
      {...props}
      value={hasNoMeter ? null : value}
      vehicle={vehicle ?? {}}
      presentation={{ ...presentation, label, ...unread }}
    />
  );
}
