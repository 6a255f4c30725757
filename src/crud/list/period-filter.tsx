import MenuItem from '@mui/material/MenuItem';
import TextField from '@mui/material/TextField';
import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { isCalendarDate, resolveDay } from '@/domain/calendar';
import { isBackwards, type ListQuery } from './list-query';
import { PERIOD_NAMES, periodNamed, PERIODS, useToday, type PeriodName } from './periods';
import { useDraft } from './use-draft';

/** These suit a date that can be in the future, as a due date can. */
const AHEAD: PeriodName[] = ['beforeToday', 'next30Days'];

export type DateRange = Pick<ListQuery, 'from' | 'to'>;

interface PeriodFilterProps {
  range: DateRange;
  onChange: (changes: Partial<DateRange>) => void;
  /** A named period is given as relative days, and not as the dates that it has today. */
  relative?: boolean;
  ahead?: boolean;
  /** A typed day is given with each key, for a form that is applied by a button. */
  atOnce?: boolean;
}

interface DayFieldProps {
  label: string;
  day: string;
  error?: string;
  atOnce?: boolean;
  onChange: (day: string) => void;
}

function DayField({ label, day, error, atOnce, onChange }: DayFieldProps): ReactElement {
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
      value={atOnce ? day : text}
      error={error !== undefined}
      helperText={error}
      onChange={({ target }) => (atOnce ? onChange : setText)(target.value)}
      slotProps={{ inputLabel: { shrink: true }, htmlInput: { max: '2999-12-31' } }}
    />
  );
}

/** A named period, or any two days. */
export function PeriodFilter({ range, onChange, relative, ahead, atOnce }: PeriodFilterProps): ReactElement {
  const { t } = useTranslation();
  const today = useToday();
  const [wantsDays, setWantsDays] = useState(false);
  const dateOf = (day: string): string => resolveDay(day, today).slice(0, 'YYYY-MM-DD'.length);
  const [from, to] = [dateOf(range.from), dateOf(range.to)];
  const named = periodNamed(range.from, range.to);
  const offered = PERIOD_NAMES.filter((name) => ahead || name === named || !AHEAD.includes(name));
  // On some days two periods have the same dates, and the calendar's is then the likelier. Where periods are relative,
  // dates that were fixed show as dates, since they will not move with it.
  const alike = offered.filter(
    (name) => dateOf(PERIODS[name][0]) === from && dateOf(PERIODS[name][1]) === to,
  );
  const preset = wantsDays ? undefined : (named ?? (relative ? undefined : alike.at(-1)));

  const choices = [...offered, 'custom' as const];

  function choose(name: PeriodName | 'custom'): void {
    setWantsDays(name === 'custom');
    if (name === 'custom') return named && named !== 'all' && relative ? onChange({ from, to }) : undefined;
    const [first, last] = relative ? PERIODS[name] : PERIODS[name].map(dateOf);
    onChange({ from: first, to: last });
  }

  return (
    <>
      <TextField
        select
        size="small"
        label={t('crud.period.label')}
        sx={{ '&&&': { flexBasis: 176 } }}
        value={preset ?? 'custom'}
        onChange={({ target }) => choose(target.value as PeriodName | 'custom')}
      >
        {choices.map((name) => (
          <MenuItem key={name} value={name}>
            {t(`crud.period.${name}`)}
          </MenuItem>
        ))}
      </TextField>
      {!preset && (
        <>
          <DayField
            label={t('fields.startDate')}
            day={from}
            atOnce={atOnce}
            error={!atOnce && isBackwards({ from, to }) ? t('errors.startAfterEnd') : undefined}
            onChange={(day) => onChange({ from: day })}
          />
          <DayField
            label={t('fields.endDate')}
            day={to}
            atOnce={atOnce}
            onChange={(day) => onChange({ to: day })}
          />
        </>
      )}
    </>
  );
}
