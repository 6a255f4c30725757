import { useTranslation } from 'react-i18next';
import { useAdditions } from '@/crud/extensions/use-additions';
import type { RowSource } from '@/crud/inputs/use-row-options';
import { canPick } from '@/crud/rights';
import { resolveDay } from '@/domain/calendar';
import { useViewer } from '@/hooks/business-context';
import { useFormat } from '@/hooks/use-format';
import { useTranslate } from '@/hooks/use-translate';
import { holdsCodes } from '@/schema/filters';
import { optionLabel, textLabel } from '@/schema/wording';
import { useToday } from './periods';
import type { ListField } from './use-list-fields';

/** How the values of one field's filters are picked and written. They are all texts, as in the URL. */
export interface FieldValues {
  /** Each value with its word, where there are only a few. */
  options?: Map<string, string>;
  /** Where its values are rows that the viewer can list. */
  source?: Omit<RowSource, 'ids'>;
  /** People read it the other way round from how it is stored, as with l/100 km. */
  isInverse: boolean;
  /** Any value but a row's id. */
  write: (value: string) => string;
}

export function useFieldValues({ name, field, holder }: ListField): FieldValues {
  const { t } = useTranslation();
  const [translate, format, today] = [useTranslate(), useFormat(), useToday()];
  const { role } = useViewer();
  const { tones } = useAdditions(holder);
  const wordOf = (option: string | number): string => {
    if (field.kind === 'data' && field.wordsAt)
      return translate([`${field.wordsAt}.${option}`], { defaultValue: option });
    return field.custom ? String(option) : optionLabel(translate, holder.name, name, option);
  };

  function findOptions(): FieldValues['options'] {
    if (field.kind === 'boolean')
      return new Map(Object.entries({ true: t('common.yes'), false: t('common.no') }));
    // Codes are not declared, but those that have a colour are known.
    const listed =
      field.kind === 'choice' ? field.options : holdsCodes(field) ? Object.keys(tones[name] ?? {}) : [];
    return listed.length > 0 ? new Map(listed.map((option) => [String(option), wordOf(option)])) : undefined;
  }

  function findSource(): FieldValues['source'] {
    if (field.kind !== 'reference' && field.kind !== 'links') return undefined;
    if (!field.target) return { target: holder.name, withArchived: true };
    if (!canPick(field, role)) return undefined;
    const { target, pageSize, filter } = field;
    // Links to an archived row are hidden, so they would match nothing.
    if (field.kind === 'links') return { target, pageSize, filter };
    const namedIn = Object.hasOwn(holder.fields, name) ? { namedIn: `${holder.name}.${name}` } : undefined;
    return { target, pageSize, withArchived: true, filter: { ...filter, ...namedIn } };
  }

  const options = findOptions();
  return {
    options,
    source: findSource(),
    isInverse: field.kind === 'quantity' && format.isInverse(field.dimension),
    write(value) {
      if (field.kind === 'quantity') return format.quantity(Number(value), field.dimension);
      if (field.kind === 'date' || field.kind === 'instant')
        return value.includes(':') ? format.dateTime(value) : format.date(resolveDay(value, today));
      if (field.kind === 'text') return textLabel(translate, holder.name, [name, field], value);
      return options?.get(value) ?? (field.kind === 'data' ? wordOf(value) : value);
    },
  };
}
