import MenuItem from '@mui/material/MenuItem';
import TextField from '@mui/material/TextField';
import ToggleButton from '@mui/material/ToggleButton';
import ToggleButtonGroup from '@mui/material/ToggleButtonGroup';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { SwitchesInput } from '@/crud/inputs/boolean-input';
import { asIds, asText, type InputProps } from '@/crud/inputs/input-props';
import { NumberInput } from '@/crud/inputs/number-input';
import { useWording } from '@/crud/use-wording';
import { DAY } from '@/domain/calendar';
import { FLAG_CODES } from '@/domain/fuel/log';
import { WEEKDAYS } from '@/domain/fuel/working-hours';
import { useFormat } from '@/hooks/use-format';
import { businesses } from '@/resources/businesses';
import { fuelLogs } from '@/resources/fuel-logs';
import type { Structures } from '@/schema/field-types';

export function EconomyUnitInput({ name, value, onChange, presentation }: InputProps): ReactElement {
  const { t } = useTranslation();
  const format = useFormat();
  const wording = useWording(businesses);
  return (
    <TextField
      select
      {...presentation}
      value={value ?? ''}
      onChange={({ target }) => onChange(target.value || null)}
      slotProps={{ select: { displayEmpty: true }, inputLabel: { shrink: true } }}
    >
      <MenuItem value="">
        {t('business.ownUnits', { unit: `${format.unit('distance')}/${format.unit('volume')}` })}
      </MenuItem>
      {businesses.fields.economyUnit.options.map((option) => (
        <MenuItem key={option} value={option}>
          {wording.option(name, option)}
        </MenuItem>
      ))}
    </TextField>
  );
}

export function Co2Input({ presentation, ...props }: InputProps): ReactElement {
  const { t } = useTranslation();
  const helperText = presentation.helperText ?? t('business.co2Help');
  return (
    <NumberInput
      {...props}
      field={businesses.fields.co2PerKwh}
      presentation={{ ...presentation, helperText }}
    />
  );
}

const SELECTED = { '&, &:hover': { bgcolor: 'primary.main', color: 'primary.contrastText' } };
/** A Monday. */
const WEEK_START = Date.UTC(2024, 0, 1);

export function WorkingDaysInput({ name, value, onChange, presentation }: InputProps): ReactElement {
  const { language } = useTranslation().i18n;
  const wording = useWording(businesses);
  const short = new Intl.DateTimeFormat(language, { weekday: 'short', timeZone: 'UTC' });
  return (
    <ToggleButtonGroup
      fullWidth
      color="primary"
      aria-label={presentation.label}
      value={asIds(value)}
      onChange={(_event, days: string[]) => onChange(WEEKDAYS.filter((day) => days.includes(day)))}
    >
      {WEEKDAYS.map((day, index) => (
        <ToggleButton
          key={day}
          value={day}
          aria-label={wording.option(name, day)}
          sx={{ px: 0, minWidth: 0, textTransform: 'capitalize', '&.Mui-selected': SELECTED }}
        >
          {short.format(WEEK_START + index * DAY)}
        </ToggleButton>
      ))}
    </ToggleButtonGroup>
  );
}

export function TimeInput({ value, onChange, presentation }: InputProps): ReactElement {
  return (
    <TextField
      {...presentation}
      type="time"
      value={asText(value)}
      onChange={({ target }) => onChange(target.value || null)}
      slotProps={{ inputLabel: { shrink: true } }}
    />
  );
}

/** A switch for each flag. What is stored is those that are off. */
export function FlagsInput({ value, onChange, ...props }: InputProps): ReactElement {
  const { t } = useTranslation();
  const isOn = (code: string): boolean => !asIds(value).includes(code);
  return (
    <SwitchesInput
      {...props}
      resource={fuelLogs}
      name="flags"
      presentation={{ ...props.presentation, label: t('resources.fuel-logs.fields.flags') }}
      value={Object.fromEntries(FLAG_CODES.map((code) => [code, isOn(code)]))}
      onChange={(switches) =>
        onChange(FLAG_CODES.filter((code) => !(switches as Structures['switches'])[code]))
      }
    />
  );
}
