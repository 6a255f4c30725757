// The text that the scaffolder writes, and its edits to files that exist. Prettier lays it all out afterwards.
import ts from 'typescript';
import type { Language } from '@/domain/preferences';
import type { Field } from '@/schema/field-types';
import type { Resource } from '@/schema/resource';
import { fields as sharedLabels } from '@locales/es/fields';
import type { Word } from '@locales/entity-words';
import { encode } from '@server/crud/codec';
import { columnSpec } from '@server/crud/schema-faults';
import { translateIn } from '@server/platform/translator';
import { camelCase, capitalised, Mistake, singular, type Request } from './arguments';

const literal = JSON.stringify;

/** Names that mean the same on any entity. One entity's word for a name is no guide to another's. */
const COMMON_WORDS = new Map<string, Word>(
  Object.entries({
    name: { es: 'Nombre', en: 'Name', it: 'Nome', zh: '名称' },
    type: { es: 'Tipo', en: 'Type', it: 'Tipo', zh: '类型' },
    status: { es: 'Estado', en: 'Status', it: 'Stato', zh: '状态' },
    date: { es: 'Fecha', en: 'Date', it: 'Data', zh: '日期' },
    cost: { es: 'Costo', en: 'Cost', it: 'Costo', zh: '费用' },
    notes: { es: 'Notas', en: 'Notes', it: 'Note', zh: '备注' },
    description: { es: 'Descripción', en: 'Description', it: 'Descrizione', zh: '描述' },
    file: { es: 'Archivo', en: 'File', it: 'File', zh: '文件' },
    photo: { es: 'Foto', en: 'Photo', it: 'Foto', zh: '照片' },
  }),
);

function wordFrom(text: (language: Language) => string): Word {
  return { es: text('es'), en: text('en'), it: text('it'), zh: text('zh') };
}

/** English for all, until someone translates it: `inspectorId` gives "Inspector", and `spare-parts` "Spare parts". */
function inEnglish(name: string): Word {
  const text = name
    .replace(/sIds$/, 'ses')
    .replace(/Id(s?)$/, '$1')
    .replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`)
    .replace(/[-_]/g, ' ');
  return wordFrom(() => capitalised(text));
}

/** A reference that is named after its target takes the target's word, or needs none if that is shared. */
function labelFor(name: string, field: Field): Word | undefined {
  if (field.kind !== 'reference' || name !== `${camelCase(singular(field.target))}Id`) {
    return COMMON_WORDS.get(name) ?? inEnglish(name);
  }
  if (Object.hasOwn(sharedLabels, name)) return undefined;
  const defaultValue = inEnglish(name).en;
  return wordFrom((language) => translateIn(language)([`resources.${field.target}.one`], { defaultValue }));
}

/** The node at a path of keys into a file's first object, or as far along the path as the file goes. */
function nodeAt(text: string, path: string[]): { node?: ts.Expression; missing: string[] } {
  const isEntity = (node: ts.Node): boolean =>
    ts.isExportAssignment(node) || /^export const (resources\b|\w+ = defineResource\b)/.test(node.getText());
  const firstObject = (node: ts.Node): ts.Expression | undefined =>
    ts.isObjectLiteralExpression(node) ? node : ts.forEachChild(node, firstObject);
  const statement = ts.createSourceFile('', text, ts.ScriptTarget.Latest, true).statements.find(isEntity);
  let node = statement && firstObject(statement);
  for (const [depth, key] of path.entries()) {
    if (!node || !ts.isObjectLiteralExpression(node)) return { missing: path };
    const property = node.properties.find(({ name }) => name?.getText().replace(/['"]/g, '') === key);
    if (!property) return { node, missing: path.slice(depth) };
    node = ts.isPropertyAssignment(property) ? property.initializer : undefined;
  }
  return { node, missing: [] };
}

/** Adds an entry at the end of the object or list at `path`, which is made if it is not there. */
function append(text: string, path: string[], entry: string, brackets = '{}'): string {
  const { node, missing } = nodeAt(text, path);
  const siblings =
    node &&
    (ts.isObjectLiteralExpression(node)
      ? node.properties
      : ts.isArrayLiteralExpression(node) && node.elements);
  if (!siblings) {
    throw new Mistake(
      `"${path.join('.')}" is not written out in its file, so nothing was written. It lacks:\n${entry}`,
    );
  }
  const nested = missing.reduceRight((inner, key, at) => {
    const [open, close] = at === missing.length - 1 ? brackets : '{}';
    return `${literal(key)}: ${open}\n${inner}${close}`;
  }, entry);
  const comma = siblings.length > 0 && !siblings.hasTrailingComma ? ',' : '';
  return `${text.slice(0, siblings.end)}${comma}${text.slice(siblings.end, node.end - 1).trimEnd()}\n${nested}${text.slice(node.end - 1)}`;
}

/**
 * Adds the words of fields and their options to an entity's file in `locales/entities`. With `within`, it adds one
 * language's to an entity whose words are in that language's `resources.ts`.
 */
export function addWords(text: string, { name, fields }: Request, within?: Language): string {
  const entries = Object.entries(fields).flatMap(([key, field]) => [
    { path: ['fields'], key, word: labelFor(key, field) },
    ...(field.kind === 'choice' ? field.options.map(String) : []).map((option) => ({
      path: ['options', key],
      key: option,
      word: inEnglish(option),
    })),
  ]);
  return entries.reduce((edited, { path, key, word }) => {
    if (!word) return edited;
    return append(
      edited,
      within ? [name, ...path] : path,
      `${literal(key)}: ${literal(within ? word[within] : word)}`,
    );
  }, text);
}

export function wordsSource(request: Request): string {
  const { name } = request;
  const names = `import type { Words } from '@locales/entity-words';

export default {
  one: ${literal(inEnglish(singular(name)))},
  many: ${literal(inEnglish(name))},
  fields: {},
} satisfies Words<'${name}'>;`;
  return addWords(names, request);
}

function builderCall(field: Field): string {
  const { kind, target, dimension, options, ...rest }: Record<string, unknown> = { ...field };
  const parts = [target ?? dimension ?? options, Object.keys(rest).length > 0 && rest].filter(Boolean);
  return `field.${kind}(${parts.map((part) => literal(part)).join(', ')})`;
}

export function addToDeclaration(text: string, { fields, unique }: Request): string {
  const withFields = Object.entries(fields).reduce(
    (edited, [name, field]) => append(edited, ['fields'], `${name}: ${builderCall(field)}`),
    text,
  );
  return unique.reduce((edited, names) => append(edited, ['unique'], literal(names), '[]'), withFields);
}

export function declarationSource({ name, path, title, access, page }: Resource, request: Request): string {
  const supervised = access.supervisor?.read;
  const supervisor =
    supervised?.kind === 'through' ? `supervisor: manage(scope.through('${supervised.field}'))` : '';
  const withoutFields = `import { defineResource, field, manage, scope } from '@/schema/resource';

export const ${camelCase(name)} = defineResource({
  name: '${name}',
  path: '${path}',
  title: ${literal(title)},
  fields: {},
  access: { admin: manage(scope.business), ${supervisor} },
  page: ${literal(page)},
});`;
  return addToDeclaration(withoutFields, request);
}

export function addToRegistry(text: string, name: string): string {
  const identifier = camelCase(name);
  if (new RegExp(`(const|function|import \\{) ${identifier}\\b`).test(text)) {
    throw new Mistake(`The registry already uses the name "${identifier}". Choose another.`);
  }
  const imports = [...text.matchAll(/^import .* from '\.\/(.*)';\n/gm)];
  const previous = imports.findLast(([, file = '']) => file < name);
  const place = previous ? previous.index + previous[0].length : (imports[0]?.index ?? 0);
  const imported = `${text.slice(0, place)}import { ${identifier} } from './${name}';\n${text.slice(place)}`;
  const list = /declarations = \[[^\]]*/;
  if (!list.test(text))
    throw new Mistake('The registry has no list of declarations, so nothing was written.');
  return imported.replace(list, (found) => `${found.replace(/[,\s]*$/, '')},\n${identifier}`);
}

export function migrationSource(
  { name, fields, unique }: Request,
  builder: 'createResourceTable' | 'addFields',
): string {
  const table = camelCase(name);
  const entries = Object.entries(fields);
  const columns = entries.flatMap(([key, field]) =>
    field.kind === 'links' ? [] : `${key}: '${columnSpec(field)}'`,
  );
  const fill = entries.flatMap(([key, field]) =>
    builder === 'addFields' && 'default' in field ? `${key}: ${literal(encode(field, field.default))}` : [],
  );
  const calls = [
    ...(columns.length > 0
      ? [`${builder}(db, '${table}', {\n${columns}}, ${fill.length > 0 ? `{ fill: {${fill}} }` : ''})`]
      : []),
    ...entries.flatMap(([, field]) =>
      field.kind === 'links'
        ? `createLinkTable(db, '${field.table}', '${table}', '${camelCase(field.target)}')`
        : [],
    ),
    ...unique.map((names) => `createUniqueIndex(db, '${table}', ${literal(names)})`),
  ];
  const builders = new Set(calls.map((call) => call.slice(0, call.indexOf('('))).sort());
  return `import type { AnyDb } from '@server/platform/database/database';
import { ${[...builders]} } from '@server/platform/database/schema-builders';

export async function up(db: AnyDb): Promise<void> {
  ${calls.map((call) => `await ${call};`).join('\n')}
}`;
}
