import MenuItem from '@mui/material/MenuItem';
import TextField from '@mui/material/TextField';
import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { DATE_PRESETS, isCalendarDate, localDate, presetPeriod } from '@/domain/calendar';
import { useBusiness } from '@/hooks/business-context';
import { serverNow } from '@/client/server-clock';
import { isBackwards, type ListQuery } from './list-query';
import { useDraft } from './use-draft';

const CHOICES = ['all', ...DATE_PRESETS, 'custom'] as const;

export type DateRange = Pick<ListQuery, 'from' | 'to'>;

interface PeriodFilterProps {
  range: DateRange;
  onChange: (changes: Partial<DateRange>) => void;
}

interface DayFieldProps {
  label: string;
  day: string;
  error?: string;
  onChange: (day: string) => void;
}

function DayField({ label, day, error, onChange }: DayFieldProps): ReactElement {
  // A year passes through 0002, 0020 and 0202 as it is typed.
  const [text, setText] = useDraft(
    day,
    (typed) => (typed === '' || isCalendarDate(typed)) && onChange(typed),
  );
  return (
    <TextField
      type="date"
      size="small"
      label={label}
      value={text}
      error={error !== undefined}
      helperText={error}
      onChange={({ target }) => setText(target.value)}
      slotProps={{ inputLabel: { shrink: true }, htmlInput: { max: '2999-12-31' } }}
    />
  );
}

/** The four presets, or any two days. */
export function PeriodFilter({ range, onChange }: PeriodFilterProps): ReactElement {
  const { t } = useTranslation();
  const today = localDate(serverNow(), useBusiness().timeZone);
  const [wantsDays, setWantsDays] = useState(false);
  const presets = [
    { name: 'all' as const, from: '', to: '' },
    ...DATE_PRESETS.map((name) => {
      const { startDate, endDate } = presetPeriod(name, today);
      return { name, from: startDate, to: endDate };
    }),
  ];
  const preset = wantsDays
    ? undefined
    : presets.find(({ from, to }) => from === range.from && to === range.to);

  function choose(name: string): void {
    const chosen = presets.find((candidate) => candidate.name === name);
    setWantsDays(!chosen);
    if (chosen) onChange({ from: chosen.from, to: chosen.to });
  }

  return (
    <>
      <TextField
        select
        size="small"
        label={t('crud.period.label')}
        sx={{ '&&&': { flexBasis: 176 } }}
        value={preset?.name ?? 'custom'}
        onChange={({ target }) => choose(target.value)}
      >
        {CHOICES.map((name) => (
          <MenuItem key={name} value={name}>
            {t(`crud.period.${name}`)}
          </MenuItem>
        ))}
      </TextField>
      {!preset && (
        <>
          <DayField
            label={t('fields.startDate')}
            day={range.from}
            error={isBackwards(range) ? t('errors.startAfterEnd') : undefined}
            onChange={(from) => onChange({ from })}
          />
          <DayField label={t('fields.endDate')} day={range.to} onChange={(to) => onChange({ to })} />
        </>
      )}
    </>
  );
}
