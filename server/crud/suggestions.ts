import * as z from 'zod';
import { matchKey } from '@/domain/match-key';
import { fieldNamed } from '@/schema/fields';
import type { Fields } from '@/schema/field-types';
import type { Resource } from '@/schema/resource';
import { textLabel, type Translate } from '@/schema/wording';
import { preferencesOf } from '@server/platform/accounts/account';
import { memberRoute, type Route } from '@server/platform/http/route';
import { translateIn } from '@server/platform/translator';
import { basicRowValidator, withTotal } from './contracts';
import { longReader } from './long-reader';
import { readerFor } from './reader';
import { actionOn } from './routes';
import { scopedRows } from './rows';

/** Answers a text field's `suggestions` path with what rows in the caller's scope hold, and some common values. */
export function suggestionsRoute<Declared extends Fields>(
  resource: Resource<string, Declared>,
  name: keyof Declared & string,
  common: (translate: Translate) => readonly string[] = () => [],
): Route {
  const field = fieldNamed(resource, name);
  if (field.kind !== 'text' || !field.suggestions) {
    throw new Error(
      `"${resource.name}.${name}" has no path for suggestions. Give it the option "suggestions".`,
    );
  }
  return memberRoute({
    method: 'GET',
    path: `/${field.suggestions}`,
    summary: `List suggestions for the ${name} of ${resource.name}`,
    ...actionOn(resource, 'read'),
    response: z.array(basicRowValidator),
    beside: withTotal,
    async handle(call) {
      const typed = await scopedRows(await longReader(readerFor(call), resource), resource)
        .select(name)
        .distinct()
        .where(name, 'is not', null)
        .execute();
      const translate = translateIn(preferencesOf(call.session.account).language);
      // Of two spellings, the common one is kept.
      const spellings = [
        ...typed.map((row) => String(row[name])),
        ...Object.keys(field.codes ?? {}),
        ...common(translate),
      ].map((text) => textLabel(translate, resource.name, [name, field], text));
      const data = [...new Map(spellings.map((text) => [matchKey(text), text])).values()]
        .sort((first, second) => first.localeCompare(second, undefined, { numeric: true }))
        .map((text) => ({ id: text, label: text }));
      return { data, total: data.length };
    },
  });
}
