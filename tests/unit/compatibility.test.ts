import { describe, expect, test } from 'vitest';
import { breakingChanges } from '@tests/compatibility/api-changes';
import type { Schema } from '@tests/compatibility/schema-changes';
import { apiBreaks, migrationBreaks, released } from '@tests/compatibility/snapshot';

test('the API keeps what each release promised', () => {
  expect(apiBreaks()).toEqual([]);
});

test('released migrations are as they were released', () => {
  expect(migrationBreaks()).toEqual([]);
  expect(migrationBreaks([{ '0001-accounts.ts': 'another' }, { '0000-gone.ts': 'any' }])).toEqual([
    'The released migration 0001-accounts.ts was edited',
    'The released migration 0000-gone.ts was removed',
  ]);
});

describe('the checker', () => {
  const PATH = '/business/{businessId}/vehicle';
  const EXPORT = '/business/{businessId}/export/vehicles';
  const { paths, components } = released('openapi');
  const before = {
    paths: Object.fromEntries([PATH, EXPORT, '/health'].map((path) => [path, paths[path]])),
    components,
  };

  /** A copy of some of the real document, and the ways into it. */
  function copy() {
    const document: Schema = structuredClone(before);
    const { get, post } = document.paths[PATH];
    const { VehiclesRow: row, ErrorCode: codes, Failure: failure } = document.components.schemas;
    const body = post.requestBody.content['application/json'].schema;
    const parameter = (wanted: string) => get.parameters.find(({ name }: Schema) => name === wanted);
    return { document, get, post, row, codes, failure, body, parameter };
  }

  type Edit = (parts: ReturnType<typeof copy>) => unknown;

  function changesAfter(edit: Edit) {
    const parts = copy();
    edit(parts);
    expect(parts.document).not.toEqual(before);
    return breakingChanges(before, parts.document);
  }

  const drop = (list: unknown[], item: unknown) => list.splice(list.indexOf(item), 1);
  const newParameter = (required: boolean) => ({ name: 'colour', in: 'query', required, schema: {} });

  test.each<[string, Edit]>([
    ['GET /health was removed', ({ document }) => delete document.paths['/health']],
    [`POST ${PATH} was removed`, ({ document }) => delete document.paths[PATH].post],
    ['has another operationId', ({ get }) => (get.operationId = 'list')],
    ['no longer takes apiToken', ({ get }) => get.security.shift()],
    [
      'now needs a credential',
      ({ document, get }) => (document.paths['/health'].get.security = get.security),
    ],
    ['no longer answers 200', ({ get }) => delete get.responses[200]],
    [
      'answer: no longer text/csv',
      ({ document }) => (document.paths[EXPORT].get.responses[200].content = {}),
    ],
    ['answer.data.brand: removed', ({ row }) => delete row.properties.brand],
    ['answer.data[].brand: removed', ({ row }) => delete row.properties.brand],
    ['answer.data.version: may now be absent', ({ row }) => drop(row.required, 'version')],
    [
      'answer.data.version: may now be null',
      ({ row }) => (row.properties.version.type = ['integer', 'null']),
    ],
    ['answer.data.version: may now be number', ({ row }) => (row.properties.version.type = 'number')],
    ['answer.data.id: no longer string', ({ row }) => (row.properties.id.type = 'integer')],
    ['answer.data.createdAt: format went', ({ row }) => (row.properties.createdAt.format = 'date')],
    [
      'data.labels.*: no longer string',
      ({ row }) => (row.properties.labels.additionalProperties = { type: 'object' }),
    ],
    [
      'data.fuelType: the value "lpg" was removed',
      ({ row }) => drop(row.properties.fuelType.anyOf[0].enum, 'lpg'),
    ],
    ['failure.code: the value "stale" was removed', ({ codes }) => drop(codes.enum, 'stale')],
    ['failure.field: removed', ({ failure }) => delete failure.properties.field],
    ['parameters.q: removed', ({ get, parameter }) => drop(get.parameters, parameter('q'))],
    ['parameters.q: now required', ({ parameter }) => (parameter('q').required = true)],
    ['parameters.colour: now required', ({ get }) => get.parameters.push(newParameter(true))],
    ['parameters.pageSize: maximum went', ({ parameter }) => (parameter('pageSize').schema.maximum = 100)],
    [
      'body: no longer multipart/form-data',
      ({ post }) => delete post.requestBody.content['multipart/form-data'],
    ],
    ['body.fleetId: removed', ({ body }) => delete body.properties.fleetId],
    ['body.fleetId: now required', ({ body }) => body.required.push('fleetId')],
    ['body.fleetId: no longer null', ({ body }) => (body.properties.fleetId = { type: 'string' })],
    ['body.fuelType: the value "lpg" was removed', ({ body }) => drop(body.properties.fuelType.enum, 'lpg')],
    ['body.brand: now only some values', ({ body }) => (body.properties.brand.enum = ['Hino'])],
    ['body.brand: minLength went', ({ body }) => (body.properties.brand.minLength = 3)],
    ['body.brand: pattern went', ({ body }) => (body.properties.brand.pattern = '^H')],
    [
      'body.fuelTankCapacity: no longer number',
      ({ body }) => (body.properties.fuelTankCapacity.type = 'integer'),
    ],
    ['body.fuelTankCapacity: minimum went', ({ body }) => (body.properties.fuelTankCapacity.minimum = 1)],
    ['body: now refuses other fields', ({ body }) => (body.additionalProperties = false)],
  ])('finds: %s', (change, edit) => {
    expect(changesAfter(edit)).toContainEqual(expect.stringContaining(change));
  });

  test.each<[string, Edit]>([
    ['a route', ({ document, get }) => (document.paths['/new'] = { get })],
    ['new wording', ({ get, row }) => (get.summary = row.description = 'Other words')],
    ['an error code', ({ codes }) => codes.enum.push('new')],
    [
      'a field in an answer',
      ({ row }) => ((row.properties.colour = { type: 'string' }), row.required.push('colour')),
    ],
    ['a value in an answer', ({ row }) => row.properties.fuelType.anyOf[0].enum.push('hydrogen')],
    ['an answer that is never null', ({ row }) => (row.properties.createdBy = { type: 'string' })],
    ['an optional parameter', ({ get }) => get.parameters.push(newParameter(false))],
    ['an optional field', ({ body }) => (body.properties.colour = { type: 'string' })],
    ['a field that is no longer required', ({ body }) => drop(body.required, 'brand')],
    ['a value in a body', ({ body }) => body.properties.fuelType.enum.push('hydrogen')],
    ['a wider type', ({ body }) => (body.properties.year.type = ['number', 'null'])],
    [
      'a bound that is now included',
      ({ body }) => (body.properties.fuelTankCapacity = { type: 'number', minimum: 0 }),
    ],
    ['a looser limit', ({ body }) => (body.properties.brand.maxLength += 1)],
    ['a limit that is lifted', ({ body }) => delete body.properties.brand.maxLength],
  ])('lets through %s', (_name, edit) => {
    expect(changesAfter(edit)).toEqual([]);
  });
});
