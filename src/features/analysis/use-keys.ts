import { useTranslation } from 'react-i18next';
import { useListFields } from '@/crud/list/use-list-fields';
import { FIELD_KEYS, TIME_KEYS, type PivotRow, type TimeKey } from '@/domain/fuel/pivot';
import { monthName } from '@/domain/period-name';
import { useFormat } from '@/hooks/use-format';
import { useTranslate } from '@/hooks/use-translate';
import { fuelLogs } from '@/resources/fuel-logs';
import { isGroupKey } from '@/resources/group-keys';
import { optionLabel } from '@/schema/wording';

/** Something that the viewer can group logs by. */
export interface Key {
  name: string;
  label: string;
  /** It is in the list to choose from. A link or a view can name the others. */
  isOffered: boolean;
  /** The name of a row's group under this key, which is the row's key at `index`. */
  word: (row: PivotRow, index: number) => string;
  /** The same in short, for an axis. */
  tick?: (value: string) => string;
}

export function useKeys(): Key[] {
  const { t, i18n } = useTranslation();
  const [translate, format] = [useTranslate(), useFormat()];
  const short = (options: Intl.DateTimeFormatOptions) => (value: string) =>
    new Date(value).toLocaleDateString(i18n.language, { ...options, timeZone: 'UTC' });
  const times: Record<TimeKey, [word: (value: string) => string, tick?: Key['tick']]> = {
    day: [format.date, short({ month: 'short', day: 'numeric' })],
    week: [
      (monday) => t('analysis.weekOf', { date: format.date(monday) }),
      short({ month: 'short', day: 'numeric' }),
    ],
    month: [(month) => monthName(month, i18n.language), short({ month: 'short', year: '2-digit' })],
    year: [String],
    weekday: [(day) => translate([`options.weekday.${day}`])],
  };

  const fields = useListFields(fuelLogs)
    .filter(({ key, field }) => isGroupKey(key, field))
    .map(({ key, label, isOffered, field, holder, name }): Key => ({
      name: key,
      label,
      isOffered,
      word({ keys, labels }, index) {
        const value = keys[index] ?? null;
        if (value === null) return t('analysis.none');
        if (typeof value === 'boolean') return t(value ? 'common.yes' : 'common.no');
        if (field.kind === 'choice' && !field.custom) return optionLabel(translate, holder.name, name, value);
        if (field.kind === 'quantity') return format.quantity(Number(value), field.dimension);
        return field.kind === 'date' ? format.date(value) : (labels[index] ?? '');
      },
    }));
  return [
    ...FIELD_KEYS.flatMap((wanted) => fields.filter(({ name }) => name === wanted)),
    ...fields.filter(({ name }) => name.startsWith('custom.')),
    ...TIME_KEYS.map((name): Key => {
      const [word, tick] = times[name];
      return {
        name,
        label: t(`analysis.keys.${name}`),
        isOffered: true,
        word: ({ keys }, index) => word(String(keys[index])),
        tick,
      };
    }),
    ...fields.filter(({ name }) => name.startsWith('vehicleId.')),
  ];
}
