import { expect, test } from 'vitest';
import * as z from 'zod';
import { routes } from '@server/catalog';
import { createCompany, vehicleFields } from '@tests/support/company';
import { startServer } from '@tests/support/server';

const server = await startServer();
const { body: document } = await server.anonymous.send('GET', '/openapi.json');
const B = '/business/{businessId}';

const target = (reference: string) =>
  reference
    .split('/')
    .slice(1)
    .reduce((part, key) => part[key], document);

/** A part of the document, with what its references point at in their place. */
const resolved = (part: unknown): ReturnType<JSON['parse']> =>
  JSON.parse(JSON.stringify(part), (_key, value) => (value?.$ref ? resolved(target(value.$ref)) : value));

const validatorOf = (part: unknown) => z.fromJSONSchema(resolved(part).content['application/json'].schema);

test('every route is an operation with its own id, its path parameters and references that resolve', () => {
  expect(document.openapi).toBe('3.1.0');
  const ids = new Set();
  for (const { method, path, summary } of routes) {
    const operation = resolved(document.paths[path.replace(/:(\w+)/g, '{$1}')][method.toLowerCase()]);
    const inPath = operation.parameters.filter((parameter: { in: string }) => parameter.in === 'path');
    expect(inPath.map(({ name }: { name: string }) => `:${name}`)).toEqual(path.match(/:\w+/g) ?? []);
    expect(operation).toMatchObject({ summary, operationId: expect.stringMatching(/^[a-z]\w+$/) });
    ids.add(operation.operationId);
  }
  expect(ids.size).toBe(routes.length);
});

test('every shared schema is referred to', () => {
  const text = JSON.stringify(document);
  expect(
    Object.keys(document.components.schemas).filter((name) => !text.includes(`/schemas/${name}"`)),
  ).toEqual([]);
});

test('the document and the server agree on bodies, answers and failures', async () => {
  const company = await createCompany(server.origin);
  const { post } = document.paths[`${B}/vehicle`];
  const changes = [
    {},
    { fuelType: 'coal' },
    { fuelTankCapacity: 0 },
    { vehicleNumber: undefined },
    { fleetId: 'x' },
  ];
  for (const change of changes) {
    const body = vehicleFields(change);
    const answer = await company.api.send('POST', `${company.base}/vehicle`, body);
    expect(validatorOf(post.requestBody).safeParse(body).success).toBe(answer.status === 200);
    expect(validatorOf(post.responses[answer.status]).parse(answer.body)).toEqual(answer.body);
  }

  await company.addFill(await company.addVehicle(), 1000);
  for (const path of ['', '/vehicle/fuel-log', '/user', '/user/vehicle', '/history', '/pricing']) {
    const { body } = await company.api.send('GET', company.base + path);
    expect(validatorOf(document.paths[B + path].get.responses[200]).parse(body)).toEqual(body);
  }
});

test('files, filters and who may call are described', () => {
  const { get, post } = document.paths[`${B}/vehicle`];
  const form = post.requestBody.content['multipart/form-data'];
  expect(form.schema.properties.panelImage.anyOf).toContainEqual({ type: 'string', format: 'binary' });
  expect(form.encoding).toEqual({
    operatorIds: { contentType: 'application/json' },
    custom: { contentType: 'application/json' },
  });
  expect(get.parameters).toContainEqual({
    name: 'year_gte',
    in: 'query',
    required: false,
    schema: { type: 'integer' },
  });
  expect(post.security).toContainEqual({ apiToken: [] });
  expect(document.paths[`${B}/user`].post.security).toEqual([{ sessionToken: [] }, { sessionCookie: [] }]);
  expect(document.paths['/health'].get.security).toEqual([]);
});

test('an export is described in each format that it answers in', async () => {
  const { api, base } = await createCompany(server.origin);
  for (const path of ['/export/vehicles', '/export/vehicles/template']) {
    const answers = await Promise.all(
      ['xlsx', 'csv'].map((format) => api.send('GET', `${base}${path}?format=${format}`)),
    );
    expect(Object.keys(document.paths[B + path].get.responses[200].content)).toEqual(
      answers.map(({ headers }) => headers.get('content-type')),
    );
  }
});

test('answers are left open to new fields', () => {
  const answers = Object.values<object>(document.paths).flatMap((path) =>
    Object.values(path).map(({ responses }) => responses),
  );
  expect(JSON.stringify(resolved(answers))).not.toContain('"additionalProperties":false');
});

test("only the reference page's own files are served", async () => {
  for (const name of ['index.html', '..%2Fpackage.json', 'constructor'])
    expect(await server.anonymous.refusal('GET', `/docs/${name}`)).toEqual([404, 'notFound']);
});
