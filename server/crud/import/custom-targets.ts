import type { Target } from '@/domain/import/layout';
import { wordKey } from '@/domain/import/words';
import { customFieldsOf, type Customiser } from '@/schema/custom-fields';
import type { Field } from '@/schema/field-types';
import { customHeaders } from '@server/crud/export/custom-header';
import { serverKindOf } from '@server/crud/field-kinds';
import type { Importer } from './importer';

/**
 * A choice is read as text, since an option may be `N/A`, or differ from another only as `A+` does from `A-`. Text that
 * is no option stays, to be refused.
 */
function optionReader(options: readonly (string | number)[]): (text: string) => unknown {
  return (text) => {
    if (options.includes(text)) return text;
    const alike = options.filter((option) => wordKey(String(option)) === wordKey(text));
    return alike.length === 1 && wordKey(text) !== '' ? alike[0] : text;
  };
}

function readingOf(field: Field): Partial<Target> | undefined {
  if (field.kind === 'choice') return { settle: optionReader(field.options) };
  return serverKindOf(field).reading?.(field, () => new Map());
}

/** The importer with a target for each of the business's custom fields. An old file may have archived ones. */
export function withCustomTargets(importer: Importer, business: Customiser): Importer {
  const { resource, format } = importer;
  const headers = customHeaders(resource, business);
  if (headers.size === 0) return importer;
  const added = customFieldsOf(resource, business, { archived: true }).map(([name, field]): Target => ({
    name,
    label: field.custom?.label,
    headers: [headers.get(name) ?? name, name],
    rare: field.custom?.archived,
    isOneLine: true,
    kind: 'text',
    ...readingOf(field),
  }));
  return { ...importer, format: { ...format, targets: [...format.targets, ...added] } };
}
