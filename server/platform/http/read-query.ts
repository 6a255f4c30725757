import * as z from 'zod';
import type { Values } from '@/schema/row';
import { validate } from '@/schema/validate';
import { accept } from '@server/platform/refusal';
import { fromQuery } from './from-text';

const MOST_VALIDATORS = 50;

/** A query's `prefix*` stands for every parameter that begins so. Those reach the route as they came, for it to check. */
function splitQuery(prefixes: string[], query: Values): [declared: Values, open: Values] {
  const [declared, open]: [[string, unknown][], [string, unknown][]] = [[], []];
  for (const entry of Object.entries(query)) {
    if (!prefixes.some((prefix) => entry[0].startsWith(prefix))) declared.push(entry);
    else if (entry[1] !== '') open.push(entry);
  }
  return [Object.fromEntries(declared), Object.fromEntries(open)];
}

/** Whether leaving the parameter out is neither an error nor gives it a default. */
function mayBeLeftOut(validator: z.core.$ZodType): boolean {
  const { success, data } = z.safeParse(validator, undefined);
  return success && data === undefined;
}

/** Checks a route's query string, and gives its values their types. */
export function queryReader(declaration: z.ZodObject = z.object({})): (query: Values) => Values {
  const { shape, def } = declaration;
  const prefixes = Object.keys(shape).flatMap((name) => (name.endsWith('*') ? name.slice(0, -1) : []));
  const validators = new Map<string, z.ZodObject>();

  /** A list takes hundreds of parameters and is sent a few, so each set of names gets a validator without the rest. */
  function validatorFor(names: string[]): z.ZodObject {
    // A route with a loose query, such as a provider's return address, takes parameters that it does not know.
    if (def.catchall instanceof z.ZodUnknown) return declaration;
    const known = names.filter((name) => Object.hasOwn(shape, name)).sort();
    const needed = ([name, validator]: [string, z.core.$ZodType]): boolean =>
      known.includes(name) || !mayBeLeftOut(validator);
    const validator =
      validators.get(known.join()) ??
      declaration.clone({
        ...def,
        shape: Object.fromEntries(Object.entries(shape).filter(needed)),
        catchall: z.never(),
      });
    if (validators.size >= MOST_VALIDATORS) validators.clear();
    validators.set(known.join(), validator);
    return validator;
  }

  return (query) => {
    const [declared, open] = splitQuery(prefixes, query);
    return { ...accept(validate(validatorFor(Object.keys(declared)), fromQuery(shape, declared))), ...open };
  };
}
