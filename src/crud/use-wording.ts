import { useMemo } from 'react';
import type { Problem } from '@/domain/problem';
import { useFormat } from '@/hooks/use-format';
import { useTranslate } from '@/hooks/use-translate';
import type { Resource } from '@/schema/resource';
import type { BasicRow } from '@/schema/row';
import { fieldLabel, optionLabel, problemMessage } from '@/schema/wording';
import { useCustomFields } from './use-custom-fields';

type Phrase = 'one' | 'many' | 'add' | 'edit' | 'empty' | 'created' | 'updated' | 'deleted';

export interface Wording {
  /** The resource's own words, or generic ones where it has none. */
  phrase: (name: Phrase) => string;
  field: (name: string) => string;
  option: (field: string, option: string | number) => string;
  problem: (problem: Problem) => string;
  /** A row's label, with a date or a choice written as the user reads it. */
  title: (row: BasicRow) => string;
}

/** With a row, the words are those for what it measures: see `useTranslate`. */
export function useWording(resource: Resource, row?: object): Wording {
  const translate = useTranslate(row);
  const format = useFormat();
  const { fields } = useCustomFields(resource, { archived: true });
  return useMemo(() => {
    const ownLabel = (name = ''): string | undefined => fields[name]?.custom?.label;
    const titled = resource.fields[resource.title[0]];
    const titleKind = titled?.kind === 'text' ? titled.format : titled?.kind;
    return {
      phrase: (name) => translate([`resources.${resource.name}.${name}`, `crud.${name}`]),
      field: (name) => ownLabel(name) ?? fieldLabel(translate, resource.name, name),
      option: (field, option) => optionLabel(translate, resource.name, field, option),
      problem: (problem) => {
        const label = ownLabel(problem.field);
        const named = label ? { ...problem, params: { ...problem.params, label } } : problem;
        return problemMessage(translate, named, resource.name);
      },
      title: ({ label }) => {
        const choice = resource.title.find((name) => {
          const field = resource.fields[name];
          return field?.kind === 'choice' && field.options.includes(label);
        });
        if (choice) return optionLabel(translate, resource.name, choice, label);
        if (Number.isNaN(Date.parse(label))) return label;
        if (titleKind === 'month') return format.month(label);
        if (titleKind === 'instant') return format.dateTime(label);
        return titleKind === 'date' ? format.date(label) : label;
      },
    };
  }, [resource, fields, translate, format]);
}
