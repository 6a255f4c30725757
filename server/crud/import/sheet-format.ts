import type { SheetFormat } from '@/domain/import/find-header';
import type { Layout, Target } from '@/domain/import/layout';
import { wordKey, type Vocabulary } from '@/domain/import/words';
import { LANGUAGES } from '@/domain/preferences';
import { ROLES } from '@/domain/roles';
import { isRequired, type NamedField } from '@/schema/fields';
import type { Resource } from '@/schema/resource';
import { exportColumns, ID_HEADER, templateColumns } from '@/schema/sheet-columns';
import { fieldLabel, optionLabel } from '@/schema/wording';
import { serverKindOf } from '@server/crud/field-kinds';
import { translateIn } from '@server/platform/translator';

/** A field's options, by their words in every language and by their codes. */
export function optionWords(
  resource: Resource,
  name: string,
  options: readonly (string | number)[],
): Vocabulary {
  return new Map(
    options.flatMap((option) =>
      [
        String(option),
        ...LANGUAGES.map((language) => optionLabel(translateIn(language), resource.name, name, option)),
      ].map((word) => [wordKey(word), option] as const),
    ),
  );
}

/** A declared field as something to read a column into. It goes by its label in every language, and by its name. */
export function targetOf(resource: Resource, [name, field]: NamedField): Target {
  const labels = LANGUAGES.map((language) => fieldLabel(translateIn(language), resource.name, name));
  const required = isRequired(field) && !field.importOptional && !field.source && field.on !== 'update';
  const reading = serverKindOf(field).reading?.(field, (options) => optionWords(resource, name, options));
  const isOneLine = field.kind === 'text' && !field.multiline;
  return { name, headers: [...labels, name], required, isOneLine, kind: 'text', ...reading };
}

export function declaredTargets(resource: Resource): Target[] {
  return templateColumns(resource, ROLES.admin).map((column) => targetOf(resource, column));
}

export function sheetFormat(
  resource: Resource,
  targets: Target[],
  layouts: readonly Layout[] = [],
): SheetFormat {
  const ownLayouts = LANGUAGES.map((language) => {
    const labelOf = (name: string): string => fieldLabel(translateIn(language), resource.name, name);
    return {
      id: 'own',
      name: null,
      isUngrouped: true as const,
      template: templateColumns(resource, ROLES.admin)
        .filter(([, field]) => field.exported !== 'ifUsed')
        .map(([name]) => labelOf(name)),
      ignored: [...exportColumns(resource, ROLES.admin).map(([name]) => labelOf(name)), ID_HEADER],
      columns: Object.fromEntries(targets.map(({ name, headers }) => [name, [labelOf(name), ...headers]])),
    };
  });
  return { targets, layouts, ownLayouts };
}
