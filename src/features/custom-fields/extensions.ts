import { extend, lazyPart, PANEL_ORDER, type Extension, type RowProps } from '@/crud/extensions/extension';
import type { InputProps } from '@/crud/inputs/input-props';
import { businesses, type Business } from '@/resources/businesses';
import { customFields } from '@/resources/custom-fields';

const FieldsSection = lazyPart<RowProps<Business>>(
  async () => (await import('./fields-section')).FieldsSection,
);

export const extensions: Extension[] = [
  extend(businesses, { panels: [{ order: PANEL_ORDER.fields, Panel: FieldsSection }] }),
  extend(customFields, {
    inputs: {
      options: lazyPart<InputProps>(async () => (await import('./inputs')).OptionsInput),
      key: lazyPart(async () => (await import('./inputs')).KeyInput),
      required: lazyPart(async () => (await import('./inputs')).RequiredInput),
    },
    hides: [({ kind }) => (kind === 'choice' ? [] : ['options'])],
    summaries: [lazyPart(async () => (await import('./cost-centre')).CostCentreNotice)],
  }),
];
