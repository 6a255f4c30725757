import * as z from 'zod';
import { subscriptionValidator } from '@/domain/billing/contracts';
import { resources } from '@/resources/registry';
import { historyEntryValidator } from '@server/crud/audit';
import { basicRowValidator, rowValidator } from '@server/crud/contracts';
import { accountValidator } from '@server/modules/accounts/account-fields';
import { apiTokenValidator } from '@server/modules/api-tokens/token-store';
import { labelValidator } from '@server/modules/labels/label-table';

export type Schema = z.core.JSONSchema.JSONSchema;

/** Zod spells out what `format` and `integer` already say, at a length that buries the rest. */
function tidy({ jsonSchema }: { jsonSchema: Schema }): void {
  if (jsonSchema.format) delete jsonSchema.pattern;
  if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
  if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
}

/** What a validator takes, or what it gives, in the dialect of OpenAPI 3.1. */
export function schemaOf(validator: z.ZodType, io: 'input' | 'output'): Schema {
  // A file has no JSON Schema of its own. Its validator brings one as metadata.
  const { $schema, ...schema } = z.toJSONSchema(validator, { io, unrepresentable: 'any', override: tidy });
  // An answer may gain fields in a later release, so a client made from this must not refuse them.
  if (io === 'input') return schema;
  return rewrite(schema, ({ additionalProperties, ...rest }) =>
    additionalProperties === false ? rest : undefined,
  );
}

/** A copy of a schema in which `replacement` may stand in for any part, the outermost first. */
export function rewrite(schema: Schema, replacement: (part: Schema) => Schema | undefined): Schema {
  const text = JSON.stringify(schema, (_key, part: unknown) =>
    typeof part === 'object' && part !== null ? (replacement(part as Schema) ?? part) : part,
  );
  return JSON.parse(text) as Schema;
}

export function pascalCase(words: string): string {
  return words.replace(/(?:[^a-z\d]+|^)([a-z\d]?)/gi, (_match, first: string) => first.toUpperCase());
}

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
