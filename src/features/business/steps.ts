import { businesses } from '@/resources/businesses';

type FieldName = keyof typeof businesses.fields;

const CONTACT: FieldName[] = ['address', 'phoneNumber', 'email'];
const SETTINGS: FieldName[] = ['distanceUnit', 'volumeUnit', 'currency', 'taxRate', 'timeZone'];
export const REVIEW_RULES: FieldName[] = [
  'workingDays',
  'workStart',
  'workEnd',
  'readPhotos',
  'disabledFlags',
];
/** A new business is not asked for these. */
const LATER: FieldName[] = ['economyUnit', 'co2PerKwh', ...REVIEW_RULES];
const PLACED: string[] = ['image', ...CONTACT, ...SETTINGS, ...LATER];

/** The wizard's steps, and the configuration's sections. The first takes every field that no other names. */
export const STEPS = [
  {
    key: 'identity',
    fields: ['image', ...Object.keys(businesses.fields).filter((name) => !PLACED.includes(name))],
  },
  { key: 'contact', fields: CONTACT },
  { key: 'settings', fields: SETTINGS },
] as const satisfies readonly { key: string; fields: string[] }[];
