import { CUSTOM_KINDS, CUSTOM_LIMITS } from '@/domain/custom-fields';
import { defineResource, field, manage, scope } from '@/schema/resource';
import type { Row } from '@/schema/row';

/** A field that a business adds to a resource. Every member learns of it through the business's `customFields`. */
export const customFields = defineResource({
  name: 'custom-fields',
  path: 'custom-field',
  title: ['label'],
  // Even with no stored value, one may be waiting in a phone's outbox.
  alwaysArchives: true,
  fields: {
    label: field.text({ max: CUSTOM_LIMITS.labelLength }),
    /** Each has `custom: field.custom()`. */
    resource: field.choice(['vehicles', 'fleets', 'users', 'fuel-logs']),
    kind: field.choice(CUSTOM_KINDS),
    options: field.data('texts'),
    required: field.boolean({ default: false }),
    /** Left out, it is made from the label. */
    key: field.text({ format: 'key', max: CUSTOM_LIMITS.keyLength, serverDefault: true }),
    archivedOptions: field.data('texts', { source: 'derived' }),
  },
  unique: [
    ['resource', 'key'],
    ['resource', 'label'],
  ],
  access: { admin: manage(scope.business) },
  check: ({ kind, options }) => {
    if (kind !== 'choice') return undefined;
    if (!options?.length) return { code: 'required', field: 'options' };
    const forms = options.map((option) => option.toLowerCase());
    const text = options.find((option, at) => forms.indexOf(option.toLowerCase()) < at);
    return text === undefined ? undefined : { code: 'repeatedOption', field: 'options', params: { text } };
  },
  page: { module: 'business_profile', roles: ['admin'], icon: 'checklist', menu: false },
  list: {
    columns: ['label', 'resource', 'kind', 'options', 'required'],
    filters: ['resource'],
    search: ['label', 'key'],
  },
});

export type CustomField = Row<typeof customFields>;
