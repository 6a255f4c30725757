import type { Additions } from '@/crud/extensions/extension';
import type { Field } from '@/schema/field-types';
import type { NamedField } from '@/schema/fields';

export interface FieldGroup {
  /** A message key. */
  label: string;
  fields: NamedField[];
}

export function isPicture(field: Field): boolean {
  return field.kind === 'image' && field.picture === true;
}

export function isPhoto(field: Field): boolean {
  return field.kind === 'image' && !field.picture;
}

/** The fields in no section (a picture first), then each section, then the photos. */
export function groupFields(fields: NamedField[], sections: Additions['sections']): FieldGroup[] {
  const loose = fields.filter(([name]) => !sections.some((section) => section.fields.includes(name)));
  const groups = [
    {
      label: 'crud.details',
      fields: [
        ...loose.filter(([, field]) => isPicture(field)),
        ...loose.filter(([, field]) => field.kind !== 'image'),
      ],
    },
    ...sections.map((section) => ({
      label: section.label,
      fields: section.fields.flatMap((wanted) => fields.filter(([name]) => name === wanted)),
    })),
    { label: 'crud.photos', fields: loose.filter(([, field]) => isPhoto(field)) },
  ];
  return groups.filter((group) => group.fields.length > 0);
}
