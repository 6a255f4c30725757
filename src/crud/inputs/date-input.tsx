import TextField from '@mui/material/TextField';
import type { ReactElement, SyntheticEvent } from 'react';
import { useTranslation } from 'react-i18next';
import { wallClock } from '@/domain/import/wall-clock';
import { useBusiness } from '@/hooks/business-context';
import { asText, type InputProps, type Presentation } from './input-props';

/** A half-typed date reads as empty in the browser. It must be refused, not taken for a blank. */
const UNFINISHED = '?';

interface CalendarFieldProps {
  type: 'date' | 'datetime-local';
  text: string;
  onChange: (text: string | null) => void;
  presentation: Presentation;
}

function CalendarField({ type, text, onChange, presentation }: CalendarFieldProps): ReactElement {
  function report(event: SyntheticEvent): void {
    const { value, validity } = event.target as HTMLInputElement;
    if (value === '') onChange(validity.badInput ? UNFINISHED : null);
    else if (value !== text) onChange(value);
  }

  return (
    <TextField
      {...presentation}
      type={type}
      value={text}
      onChange={report}
      onBlur={report}
      slotProps={{
        inputLabel: { shrink: true },
        htmlInput: { max: type === 'date' ? '2999-12-31' : '2999-12-31T23:59' },
      }}
    />
  );
}

export function DateInput({ value, onChange, presentation }: InputProps): ReactElement {
  const text = value === UNFINISHED ? '' : asText(value);
  return <CalendarField type="date" text={text} onChange={onChange} presentation={presentation} />;
}

/** Read and typed on the business's clocks, wherever the browser is. */
export function InstantInput({ field, value, stored, onChange, presentation }: InputProps): ReactElement {
  const { t } = useTranslation();
  const { timeZone } = useBusiness();
  const hint = field.serverDefault && !stored ? t('crud.form.now') : timeZone;
  const clock = wallClock(timeZone);
  const instant = Date.parse(asText(value));
  const shown = Number.isNaN(instant) ? '' : new Date(clock.readingAt(instant)).toISOString();

  function toInstant(text: string): string {
    const reading = Date.parse(`${text}Z`);
    return Number.isNaN(reading) ? UNFINISHED : new Date(clock.instantOf(reading)).toISOString();
  }

  return (
    <CalendarField
      type="datetime-local"
      text={shown.slice(0, 'YYYY-MM-DDTHH:mm'.length)}
      onChange={(text) => onChange(text && toInstant(text))}
      presentation={{ ...presentation, helperText: presentation.helperText ?? hint }}
    />
  );
}
