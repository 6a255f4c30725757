import { schemaChanges, type Direction, type Schema } from './schema-changes';

const FAILURE = /^(4|5|default)/;

/** The operations by `METHOD /path`, with what their references point at in their place. */
function operationsOf(document: Schema): Map<string, Schema> {
  const targets = new Map<string, Schema>();
  const resolve = (part: unknown): Schema =>
    JSON.parse(JSON.stringify(part), (_key, value) => (value?.$ref ? target(value.$ref) : value));
  function target(reference: string) {
    const keys = reference.split('/').slice(1);
    if (!targets.has(reference))
      targets.set(reference, resolve(keys.reduce((part, key) => part[key], document)));
    return targets.get(reference);
  }
  return new Map(
    Object.entries<Schema>(resolve(document.paths)).flatMap(([path, methods]) =>
      Object.entries(methods).map(([method, operation]) => [`${method.toUpperCase()} ${path}`, operation]),
    ),
  );
}

/** The parameters as the fields of one object, since the same rules hold for both. */
function parameterSchema({ parameters = [] }: Schema): Schema {
  return {
    properties: Object.fromEntries(parameters.map(({ name, schema }: Schema) => [name, schema])),
    required: parameters.filter(({ required }: Schema) => required).map(({ name }: Schema) => name),
  };
}

function contentChanges(before: Schema = {}, after: Schema = {}, direction: Direction, at: string) {
  return Object.entries<Schema>(before.content ?? {}).flatMap(([mediaType, { schema = {} }]) => {
    const now = after.content?.[mediaType];
    return now ? schemaChanges(schema, now.schema ?? {}, direction, at) : `${at}: no longer ${mediaType}`;
  });
}

function accessChanges(before: Schema, after: Schema) {
  const [was, is] = [before, after].map(({ security = [] }) => security.flatMap(Object.keys) as string[]);
  if (is.length === 0) return [];
  if (was.length === 0) return ['now needs a credential'];
  return was.filter((scheme) => !is.includes(scheme)).map((scheme) => `no longer takes ${scheme}`);
}

function operationChanges(name: string, before: Schema, after: Schema | undefined): string[] {
  if (!after) return [`${name} was removed`];
  const answers = Object.entries<Schema>(before.responses).flatMap(([status, answer]) => {
    if (!after.responses[status]) return `${name} no longer answers ${status}`;
    // Failures have one shape, so a change to it is named once and not for each route.
    const at = FAILURE.test(status) ? 'failure' : `${name} answer`;
    return contentChanges(answer, after.responses[status], 'output', at);
  });
  const own = [
    ...(before.operationId === after.operationId ? [] : ['has another operationId']),
    ...accessChanges(before, after),
    ...schemaChanges(parameterSchema(before), parameterSchema(after), 'input', 'parameters'),
    ...(after.requestBody?.required && !before.requestBody?.required ? ['now needs a body'] : []),
    ...contentChanges(before.requestBody, after.requestBody, 'input', 'body'),
  ];
  return [...own.map((change) => `${name} ${change}`), ...answers];
}

/** What could break a program that was written for one OpenAPI document, on a server that follows another. */
export function breakingChanges(before: Schema, after: Schema): string[] {
  const current = operationsOf(after);
  const changes = [...operationsOf(before)].flatMap(([name, operation]) =>
    operationChanges(name, operation, current.get(name)),
  );
  return [...new Set(changes)];
}
