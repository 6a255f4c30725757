import MenuItem from '@mui/material/MenuItem';
import TextField from '@mui/material/TextField';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { NO_VALUE } from '@/schema/format';
import { serverNow } from '@/client/server-clock';
import { addMonths, isCalendarDate, localDate } from '@/domain/calendar';
import { monthKey } from '@/domain/closing';
import { monthName } from '@/domain/period-name';
import { useBusiness } from '@/hooks/business-context';
import { asText, type InputProps } from './input-props';

const [MONTHS_AHEAD, MONTHS_BACK] = [24, 24];

/** A list, since only some browsers have an input for a month. This month and those to come are at its head. */
export function MonthInput({ field, value, onChange, presentation }: InputProps): ReactElement {
  const { language } = useTranslation().i18n;
  const today = localDate(serverNow(), useBusiness().timeZone);
  const chosen = isCalendarDate(`${asText(value)}-01`) ? asText(value) : '';
  const steps = Array.from({ length: MONTHS_AHEAD + MONTHS_BACK }, (_, at) =>
    at < MONTHS_AHEAD ? at : MONTHS_AHEAD - at - 1,
  );
  const months = new Set([
    ...steps.map((step) => monthKey(addMonths(today, step))),
    ...(chosen ? [chosen] : []),
  ]);
  return (
    <TextField
      {...presentation}
      select
      value={chosen}
      onChange={({ target }) => onChange(target.value || null)}
      slotProps={{ select: { MenuProps: { sx: { maxHeight: 400 } } } }}
    >
      {field.optional && <MenuItem value="">{NO_VALUE}</MenuItem>}
      {[...months].map((month, at) => (
        <MenuItem key={month} value={month} divider={at === MONTHS_AHEAD - 1}>
          {monthName(month, language)}
        </MenuItem>
      ))}
    </TextField>
  );
}
