import { Mistake } from './arguments.js';
import { singular } from './names.js';

/** @import { Field } from '@/schema/field-types' */
/** @import { Resource } from '@/schema/resource' */
/** @typedef {[name: string, field: Field][]} Entries */

const MOST_COLUMNS = 7;

/**
 * @param {Entries} entries
 * @param {(field: Field, name: string) => unknown} test
 */
const namesWhere = (entries, test) =>
  entries.filter(([name, field]) => test(field, name)).map(([name]) => name);

/**
 * A name if there is one, or else the day that it happened.
 * @param {string} resource
 * @param {Entries} entries
 * @returns {string}
 */
function chooseTitle(resource, entries) {
  const required = entries.filter(([, field]) => !field.optional && !('multiline' in field));
  const [title] = [
    ...namesWhere(required, ({ kind }, name) => kind === 'text' && /(name|title|number|code)$/i.test(name)),
    ...['date', 'instant', 'text', 'integer'].flatMap((wanted) =>
      namesWhere(required, ({ kind }) => kind === wanted),
    ),
  ];
  if (title) return title;
  throw new Mistake(
    `"${resource}" has no field to call a row by. Add a required text, date, instant or integer.`,
  );
}

/**
 * The reference that puts a row in a supervisor's fleets, provided that they can pick all that it points at.
 * @param {Entries} entries
 * @param {(field: Field) => Resource | undefined} targetOf
 * @returns {string | undefined}
 */
function supervisedThrough(entries, targetOf) {
  if (entries.some(([, field]) => targetOf(field) && !targetOf(field)?.access.supervisor?.read))
    return undefined;
  return namesWhere(entries, (field) => {
    const kind = targetOf(field)?.access.supervisor?.read?.kind;
    return field.kind === 'reference' && !field.optional && (kind === 'through' || kind === 'mine');
  })[0];
}

/**
 * The declaration that these fields most likely want, as data.
 * @param {string} name
 * @param {Record<string, Field>} fields
 * @param {readonly Resource[]} known
 * @returns {Resource}
 */
export function draftResource(name, fields, known) {
  const entries = Object.entries(fields);
  /** @param {Field} field */
  const targetOf = (field) =>
    'target' in field ? known.find((other) => other.name === field.target) : undefined;
  /** @param {Resource | undefined} target */
  const isNamedByText = (target) => target?.fields[target.title[0]]?.kind === 'text';

  for (const [fieldName, field] of entries) {
    if (targetOf(field)?.root)
      throw new Mistake(`Every row already belongs to its business. Leave "${fieldName}" out.`);
    if (field.kind === 'reference' && field.target === name && !field.optional) {
      throw new Mistake(`The first row would have none for "${fieldName}" to refer to. Add :optional to it.`);
    }
  }

  const title = chooseTitle(name, entries);
  const through = supervisedThrough(entries, targetOf);
  const [period] = namesWhere(entries, (field) => field.kind === 'date' && !field.optional);
  const [newest] = namesWhere(
    entries,
    ({ kind }, fieldName) => fieldName === title && ['date', 'instant'].includes(kind),
  );
  const brief = namesWhere(entries, (field) => field.kind !== 'image' && !('multiline' in field));
  return {
    name,
    path: singular(name),
    title: [title],
    fields,
    access: {
      admin: { read: { kind: 'business' } },
      ...(through && { supervisor: { read: { kind: 'through', field: through } } }),
    },
    page: { module: name, roles: through ? ['admin', 'supervisor'] : ['admin'], icon: 'checklist' },
    list: {
      columns: [...new Set([title, ...brief])].slice(0, MOST_COLUMNS),
      filters: namesWhere(entries, ({ kind }) => ['reference', 'links', 'choice', 'boolean'].includes(kind)),
      search: namesWhere(
        entries,
        (field) => field.kind === 'text' || (field.kind === 'reference' && isNamedByText(targetOf(field))),
      ),
      sort: newest && `-${newest}`,
      period,
    },
  };
}
