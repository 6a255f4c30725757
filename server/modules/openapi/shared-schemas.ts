import type * as z from 'zod';
import { subscriptionValidator } from '@/domain/billing/contracts';
import { resources } from '@/resources/registry';
import { historyEntryValidator } from '@server/crud/audit';
import { basicRowValidator, rowValidator } from '@server/crud/contracts';
import { accountValidator } from '@server/modules/accounts/account-fields';
import { apiTokenValidator } from '@server/modules/api-tokens/token-store';
import { labelValidator } from '@server/modules/labels/label-table';
import { pascalCase, rewrite, schemaOf, type Schema } from './json-schema';

export interface SharedSchemas {
  schemas: Record<string, Schema>;
  /** The schema of an answer, with a reference wherever it holds a shared one. */
  answerOf: (validator: z.ZodType) => Schema;
}

/** The shapes that several answers have. They get names, which generated clients give to their types. */
export function sharedSchemas(): SharedSchemas {
  const validators = {
    ...Object.fromEntries(
      resources.map((resource) => [pascalCase(`${resource.name} row`), rowValidator(resource)]),
    ),
    BasicRow: basicRowValidator,
    HistoryEntry: historyEntryValidator,
    Account: accountValidator,
    ApiToken: apiTokenValidator,
    Label: labelValidator,
    Subscription: subscriptionValidator,
  };
  const named = Object.entries(validators).map(
    ([name, validator]) => [name, schemaOf(validator, 'output')] as const,
  );
  // Each route builds its own validator of a row, so they are recognised by their shape.
  const references = new Map(
    named.map(([name, { properties }]) => [
      JSON.stringify(properties),
      { $ref: `#/components/schemas/${name}` },
    ]),
  );
  return {
    schemas: Object.fromEntries(named),
    answerOf: (validator) =>
      rewrite(schemaOf(validator, 'output'), ({ properties }) => references.get(JSON.stringify(properties))),
  };
}
