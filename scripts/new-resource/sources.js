import { camelCase } from './names.js';

/** @import { Field } from '@/schema/field-types' */
/** @import { Resource } from '@/schema/resource' */

const literal = JSON.stringify;

/**
 * @param {Field} field
 * @returns {string}
 */
function builderCall(field) {
  const { kind, target, dimension, options, ...rest } = /** @type {Record<string, unknown>} */ ({ ...field });
  const parts = [target ?? dimension ?? options, Object.keys(rest).length > 0 && rest].filter(Boolean);
  return `field.${kind}(${parts.map((part) => literal(part)).join(', ')})`;
}

/**
 * @param {Resource} resource
 * @returns {string}
 */
export function declarationSource({ name, path, title, fields, access, page, list }) {
  const supervised = access.supervisor?.read;
  const supervisor =
    supervised?.kind === 'through' ? `supervisor: manage(scope.through('${supervised.field}'))` : '';
  return `import { field } from '@/schema/field';
import { defineResource } from '@/schema/resource';
import { manage, scope } from '@/schema/scope';

export const ${camelCase(name)} = defineResource({
  name: '${name}',
  path: '${path}',
  title: ${literal(title)},
  fields: {
    ${Object.entries(fields).map(([key, field]) => `${key}: ${builderCall(field)}`)}
  },
  access: { admin: manage(scope.business), ${supervisor} },
  page: ${literal(page)},
  list: ${literal(list)},
});
`;
}

/**
 * @param {Resource} resource
 * @param {(field: Field) => string} columnSpec
 * @returns {string}
 */
export function migrationSource({ name, fields }, columnSpec) {
  const table = camelCase(name);
  const columns = Object.entries(fields).filter(([, field]) => field.kind !== 'links');
  const links = Object.values(fields).flatMap((field) =>
    field.kind === 'links'
      ? `await createLinkTable(db, '${field.table}', '${table}', '${camelCase(field.target)}');`
      : [],
  );
  return `import type { AnyDb } from '@server/platform/database/database';
import { ${links.length > 0 ? 'createLinkTable, ' : ''}createResourceTable } from '@server/platform/database/schema-builders';

export async function up(db: AnyDb): Promise<void> {
  await createResourceTable(db, '${table}', {
    ${columns.map(([key, field]) => `${key}: '${columnSpec(field)}'`)}
  });
  ${links.join('\n')}
}
`;
}
