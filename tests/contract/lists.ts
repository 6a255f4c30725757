import { beforeAll, expect, test } from 'vitest';
import { resourceNamed } from '@/resources/registry';
import { isSortable } from '@/schema/field-kinds';
import { fieldsOfKind, hasColumn } from '@/schema/fields';
import { excluded } from './samples';
import type { Row, Subject } from './world';

const idsOf = (rows: Row[]) => rows.map(({ id }) => id);

export function testLists({ resource, world }: Subject) {
  const listed = Object.entries(resource.fields).filter(([name]) => name !== 'sort');
  const stored = listed.filter(([, field]) => isSortable(field));
  const ordered = stored.filter(([, { kind }]) => ['integer', 'quantity', 'date', 'instant'].includes(kind));
  let rows: Row[];
  let first: Row;

  /** A list among these tests' own three rows. */
  async function list(parameters: Record<string, unknown> = {}): Promise<Row[]> {
    const pairs = [...Object.entries(parameters), ...rows.map(({ id }) => ['id', id])];
    return world.api.get(
      `${world.listPath(resource)}?${new URLSearchParams(pairs.map(([name, value]) => [name, String(value)]))}`,
    );
  }

  async function expectMatches(parameters: Record<string, unknown>, matches: (row: Row) => boolean) {
    expect(idsOf(await list(parameters)).sort(), JSON.stringify(parameters)).toEqual(
      idsOf(rows.filter(matches)).sort(),
    );
  }

  beforeAll(async () => {
    rows = [];
    for (const side of ['inside', 'outside', 'inside'] as const)
      rows.push(await world.add(resource, { side }));
    // A later row can change the derived values of an earlier one.
    rows = await Promise.all(rows.map((row) => world.api.get(world.rowPath(resource, row))));
    first = rows[0];
  });

  test('pages without overlap, and cuts rows to id and label', async () => {
    const whole = await list();
    expect(whole).toEqual(expect.arrayContaining(rows));
    const pages = await Promise.all([1, 2, 3].map((page) => list({ page, pageSize: 2 })));
    expect(pages).toEqual([whole.slice(0, 2), whole.slice(2), []]);
    expect(await list({ justBasicInfo: true })).toEqual(whole.map(({ id, label }) => ({ id, label })));
  });

  test('sorts by every stored field, both ways', async () => {
    for (const entry of stored.filter(([name]) => rows.every((row) => row[name] !== null))) {
      const [name] = entry;
      const rising = await list({ sort: name });
      expect(idsOf(await list({ sort: `-${name}` })), name).toEqual(idsOf(rising).reverse());
      if (!ordered.includes(entry)) continue;
      const values = rising.map((row) => row[name]);
      expect(values, name).toEqual(values.toSorted((one, other) => (one < other ? -1 : Number(one > other))));
    }
  });

  test('filters by every stored field, by links and by range', async () => {
    for (const [name] of stored.filter(([known]) => first[known] !== null)) {
      await expectMatches({ [name]: first[name] }, (row) => row[name] === first[name]);
    }
    for (const [name, field] of Object.entries(resource.fields)) {
      const [id] = field.kind === 'links' ? first[name] : [];
      if (id) await expectMatches({ [name]: id }, (row) => row[name].includes(id));
    }
    for (const [name] of ordered.filter(([known]) => rows.every((row) => row[known] !== null))) {
      const middle = rows[1][name];
      await expectMatches({ [`${name}_gte`]: middle }, (row) => row[name] >= middle);
      await expectMatches({ [`${name}_lte`]: middle }, (row) => row[name] <= middle);
    }
  });

  test('filters every stored field by emptiness, by what it is not and by its words', async () => {
    const isEmpty = (value: unknown) => value === null || JSON.stringify(value) === '[]';
    for (const [name, field] of listed) {
      // Switches read as every module of the role, though only those that are off are stored.
      if (field.kind === 'data' ? field.structure !== 'codes' : !hasColumn(field) && field.kind !== 'links')
        continue;
      await expectMatches({ [`${name}_null`]: true }, (row) => isEmpty(row[name]));
      await expectMatches({ [`${name}_null`]: false }, (row) => !isEmpty(row[name]));
    }
    for (const [name, field] of stored.filter(([known]) => first[known] !== null)) {
      const value = first[name];
      await expectMatches({ [`${name}_ne`]: value }, (row) => row[name] !== value);
      await expectMatches({ [`${name}_gte`]: value, [`${name}_lte`]: value }, (row) => row[name] === value);
      if (field.kind !== 'text' && field.kind !== 'reference') continue;
      // A row that is called by its date has no words to look for.
      const target = field.kind === 'reference' && resourceNamed(field.target);
      if (target && target.fields[target.title[0]].kind === 'instant') continue;
      const words = String(first.labels[value] ?? value).slice(1);
      expect(idsOf(await list({ [`${name}_contains`]: words })), name).toContain(first.id);
      expect(await list({ [`${name}_contains`]: 'nothing has this' }), name).toEqual([]);
    }
  });

  if (fieldsOfKind(resource, 'reference').length > 0)
    test('filters through each reference', async () => {
      for (const [name, field] of fieldsOfKind(resource, 'reference').filter(([known]) => first[known])) {
        const target = resourceNamed(field.target);
        const targets = await Promise.all(
          rows.map((row) => row[name] && world.api.get(world.rowPath(target, { id: row[name] } as Row))),
        );
        for (const [far] of Object.entries(target.fields).filter(([, farField]) => isSortable(farField))) {
          const valueOf = (row: Row) => targets[rows.indexOf(row)]?.[far] ?? null;
          const value = valueOf(first);
          const filter = value === null ? { [`${name}.${far}_null`]: true } : { [`${name}.${far}`]: value };
          await expectMatches(filter, (row) => valueOf(row) === value);
        }
      }
    });

  test('filters by days relative to today', async () => {
    await expectMatches({ createdAt_gte: 'today-1d', createdAt_lte: 'today' }, () => true);
    expect(await list({ createdAt_lte: 'monthEnd-2m' })).toEqual([]);
  });

  test('searches its texts and the labels of its references', async () => {
    for (const name of resource.list.search ?? resource.title) {
      // No sample refers to a row of its own entity.
      if (resource.fields[name].target === resource.name) continue;
      if (excluded(resource.name).includes(name)) continue;
      const text = first.labels[first[name]] ?? first[name];
      expect(idsOf(await list({ q: String(text).toUpperCase() })), name).toContain(first.id);
    }
    expect(await list({ q: 'nothing-has-this' })).toEqual([]);
  });

  const { period } = resource.list;
  if (period) {
    test('filters by period, both ends included', async () => {
      const day = first[period];
      await expectMatches({ startDate: day, endDate: day }, (row) => row[period] === day);
      expect(await list({ endDate: '2000-01-01' })).toEqual([]);
    });
  }

  test('refuses parameters that it cannot use, by name', async () => {
    for (const query of ['page=0', 'pageSize=10001', 'sort=noSuchField', 'noSuchField=1', 'id=no-id']) {
      const { status, body } = await world.api.send('GET', `${world.listPath(resource)}?${query}`);
      expect([status, body.field]).toEqual([400, query.split('=')[0]]);
    }
  });
}
