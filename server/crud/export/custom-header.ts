import { bareKey } from '@/domain/import/measures';
import { wordKey } from '@/domain/import/words';
import { LANGUAGES } from '@/domain/preferences';
import { withCustomFields, type Customiser } from '@/schema/custom-fields';
import type { Resource } from '@/schema/resource';
import { fieldLabel } from '@/schema/wording';
import { translateIn } from '@server/platform/translator';

/**
 * By name, the header of each custom field in a sheet. It is the label, unless an import could take that for another
 * column's. Then the name follows it: `Brand [custom.brand]`.
 */
export function customHeaders(resource: Resource, business: Customiser): Map<string, string> {
  const fields = Object.entries(withCustomFields(resource, business, { archived: true }).fields);
  const labels = new Map(fields.flatMap(([name, { custom }]) => (custom ? [[name, custom.label]] : [])));
  if (labels.size === 0) return labels;
  const declared = ['id', ...fields.map(([name]) => name).filter((name) => !labels.has(name))];
  const taken = new Set(
    declared
      .flatMap((name) => [
        name,
        ...LANGUAGES.map((language) => fieldLabel(translateIn(language), resource.name, name)),
      ])
      .map(bareKey),
  );
  const keys = [...labels.values()].map(wordKey);
  return new Map(
    [...labels].map(([name, label]) => {
      const key = wordKey(label);
      const isClear = key !== '' && !taken.has(bareKey(label)) && keys.indexOf(key) === keys.lastIndexOf(key);
      return [name, isClear ? label : `${label} [${name}]`];
    }),
  );
}
