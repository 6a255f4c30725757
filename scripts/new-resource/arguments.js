import { camelCase, capitalised, singular } from './names.js';

/** @import { Dimension, Field } from '@/schema/field-types' */

/** A fault in the command line. It is printed without a stack. */
export class Mistake extends Error {}

/** @type {Dimension[]} */
const DIMENSIONS = ['distance', 'volume', 'money', 'unitPrice', 'economy', 'percent', 'level', 'plain'];

export const USAGE = `Usage: npm run new:resource -- NAME FIELD...

NAME is plural, in kebab case. Each FIELD is name:kind, with :optional after it if it may be left out.

  text  multiline  integer  boolean  date  instant  image
  quantity:DIMENSION   ${DIMENSIONS.join(', ')}
  choice:ONE,OTHER     its options
  reference:RESOURCE   one row of a resource
  links:RESOURCE       any number of them

Example: npm run new:resource -- fines vehicleId:reference:vehicles issuedOn:date amount:quantity:money`;

/**
 * @param {string} resource
 * @param {string} name
 * @param {string | undefined} kind
 * @param {() => string} takeDetail The part after the kind, for the kinds that have one.
 * @returns {Field}
 */
function fieldOfKind(resource, name, kind, takeDetail) {
  switch (kind) {
    case 'text':
    case 'integer':
    case 'boolean':
    case 'date':
    case 'instant':
    case 'image':
      return { kind };
    case 'multiline':
      return { kind: 'text', multiline: true };
    case 'quantity': {
      const detail = takeDetail();
      const dimension = DIMENSIONS.find((known) => known === detail);
      if (dimension) return { kind, dimension };
      throw new Mistake(
        `"${name}" needs a dimension. Write ${name}:quantity: and one of ${DIMENSIONS.join(', ')}.`,
      );
    }
    case 'choice': {
      const options = takeDetail().split(',');
      if (options.every((option) => /^[a-z][\w-]*$/i.test(option))) return { kind, options };
      throw new Mistake(`"${name}" needs its options, as plain words. Write ${name}:choice:low,high.`);
    }
    case 'reference':
      return { kind, target: takeDetail() };
    case 'links':
      return { kind, target: takeDetail(), table: camelCase(singular(resource)) + capitalised(name) };
    default:
      throw new Mistake(`"${name}" has no kind that is known. Write it as name:kind.\n\n${USAGE}`);
  }
}

/**
 * @param {string} resource
 * @param {string[]} specs
 * @returns {Record<string, Field>}
 */
export function readFields(resource, specs) {
  /** @type {Map<string, Field>} */
  const fields = new Map();
  for (const spec of specs) {
    const [name = '', kind, ...rest] = spec.split(':');
    if (fields.has(name)) throw new Mistake(`"${name}" is given twice. Give each field once.`);
    const field = fieldOfKind(resource, name, kind, () => rest.shift() ?? '');
    if (!['', 'optional'].includes(rest.join(':'))) {
      throw new Mistake(`"${name}" ends in ":${rest.join(':')}". Only :optional may follow its kind.`);
    }
    // Links may always be empty.
    fields.set(name, rest[0] && field.kind !== 'links' ? { ...field, optional: true } : field);
  }
  return Object.fromEntries(fields);
}
