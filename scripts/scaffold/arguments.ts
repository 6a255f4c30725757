import { fieldValidator } from '@/schema/field-kinds';
import type { Dimension, Field } from '@/schema/field-types';

/** A fault in the command line. It is printed without a stack. */
export class Mistake extends Error {}

const DIMENSIONS: Dimension[] = [
  'distance',
  'volume',
  'money',
  'unitPrice',
  'economy',
  'percent',
  'level',
  'plain',
];

export const USAGE = `Usage: npm run new:resource -- NAME FIELD... [--unique A,B]
       npm run new:field -- NAME FIELD... [--unique A,B]

NAME is the entity's: plural, in kebab case. Each FIELD is name:kind, then :optional if it may be left out,
or =VALUE for a default. --unique names fields whose values no two rows may share.

  text  multiline  integer  boolean  date  instant  image  file
  quantity:DIMENSION   ${DIMENSIONS.join(', ')}
  choice:ONE,OTHER     its options
  reference:RESOURCE   one row of a resource
  links:RESOURCE       any number of them

Examples: npm run new:resource -- fines vehicleId:reference:vehicles issuedOn:date amount:quantity:money
          npm run new:field -- fines notice:file:optional paid:boolean=false`;

/** What a command line asks for. */
export interface Request {
  name: string;
  fields: Record<string, Field>;
  unique: [string, ...string[]][];
}

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const camelCase = (name: string): string =>
  name.replace(/-(\w)/g, (_dash, letter: string) => letter.toUpperCase());

/** By the regular English endings. An irregular plural is mended in the declaration. */
export const singular = (name: string): string =>
  name
    .replace(/([^aeiou])ies$/, '$1y')
    .replace(/(ss|x|ch|sh)es$/, '$1')
    .replace(/([^su])s$/, '$1');

/** The kinds that have a detail take it from the start of `rest`. */
function fieldOfKind(resource: string, name: string, kind: string | undefined, rest: string[]): Field {
  const takeDetail = (): string => rest.shift() ?? '';
  switch (kind) {
    case 'text':
    case 'integer':
    case 'boolean':
    case 'date':
    case 'instant':
    case 'image':
    case 'file':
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

export function takesDefault({ kind }: Field): boolean {
  return ['text', 'integer', 'quantity', 'boolean', 'choice'].includes(kind);
}

function withDefault(name: string, field: Field, text: string): Field {
  if (!takesDefault(field))
    throw new Mistake(`"${name}" is of a kind that takes no default. Leave "=${text}" out.`);
  const readings = [text, { true: true, false: false }[text], text.trim() ? Number(text) : undefined];
  const value = readings.find((reading) => fieldValidator(field).safeParse(reading).success);
  if (value === undefined) throw new Mistake(`"${name}" cannot hold "${text}". Give a default of its kind.`);
  return { ...field, default: value } as Field;
}

function readField(resource: string, spec: string): [name: string, field: Field] {
  const [shape = '', value] = spec.split(/=(.*)/s);
  const [name = '', kind, ...rest] = shape.split(':');
  const plain = fieldOfKind(resource, name, kind, rest);
  if (!['', 'optional'].includes(rest.join(':'))) {
    throw new Mistake(`"${name}" ends in ":${rest.join(':')}". Only :optional may follow its kind.`);
  }
  const field = value === undefined ? plain : withDefault(name, plain, value);
  // Links may always be empty.
  return [name, rest[0] && field.kind !== 'links' ? { ...field, optional: true } : field];
}

export function readRequest([name = '', ...words]: string[]): Request {
  const fields = new Map<string, Field>();
  const unique: Request['unique'] = [];
  for (let word = words.shift(); word !== undefined; word = words.shift()) {
    if (/^--unique(=|$)/.test(word)) {
      const [first, ...others] = (word.split('=')[1] ?? words.shift() ?? '').split(',');
      if (!first) throw new Mistake('--unique needs its fields. Write --unique vehicleId,date.');
      unique.push([first, ...others]);
      continue;
    }
    const [fieldName, field] = readField(name, word);
    if (fields.has(fieldName)) throw new Mistake(`"${fieldName}" is given twice. Give each field once.`);
    fields.set(fieldName, field);
  }
  if (fields.size === 0) throw new Mistake(USAGE);
  return { name, fields: Object.fromEntries(fields), unique };
}
