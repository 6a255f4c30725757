import { expect, test } from 'vitest';
import { ROLE_NAMES, type RoleName } from '@/domain/roles';
import { fieldPaths, storedReferences } from '@/resources/field-paths';
import { resourceNamed } from '@/resources/registry';
import { isOrderable } from '@/schema/filters';
import type { Resource } from '@/schema/resource';
import { hasSums, isSummed } from '@/schema/sums';
import { covers } from './scope-model';
import type { Row, Subject } from './world';

const idsOf = (rows: Row[]) => rows.map(({ id }) => id).sort();

function reads(resource: Resource, role: RoleName, name: string) {
  const only = resource.fieldAccess?.[role]?.reads;
  return Boolean(resource.access[role]?.read) && (!only || !(name in resource.fields) || only.includes(name));
}

/** A filter, a sort or a total tells a member nothing that reading the rows would not. */
export function testSecrecy({ resource, world }: Subject) {
  const list = world.listPath(resource);
  const sums = `${world.base}/sums/${resource.name}`;

  for (const role of ROLE_NAMES.filter((name) => resource.access[name]?.read)) {
    const { api, id: userId } = world.staff.inside[role];
    const hidden = [...fieldPaths(resource)].filter(([, { name, through }]) =>
      through
        ? !reads(resource, role, through[0]) || !reads(resourceNamed(through[1].target), role, name)
        : !reads(resource, role, name),
    );

    if (hidden.length > 0)
      test(`refuses the ${role} every filter and sort by what they may not read`, async () => {
        const others = [`${list}?justBasicInfo=true&`, `${world.base}/export/${resource.name}?`];
        if (hasSums(resource)) others.push(`${sums}?`);
        for (const [at, [key, { field }]] of hidden.entries()) {
          const asked = [`${list}?${key}_null=true`, ...(isOrderable(field) ? [`${list}?sort=${key}`] : [])];
          // The other routes share the list's filters, so each field tries one of them.
          for (const path of [...asked, `${others[at % others.length]}${key}_null=false`])
            expect((await api.send('GET', path)).status, path).toBe(403);
        }
      });

    test(`filters, sorts and adds up for the ${role} only the rows that they may read`, async () => {
      const rows = [await world.add(resource), await world.add(resource, { side: 'outside' })];
      // Rows in scope that refer to one beyond it.
      for (const [name] of storedReferences(resource).filter(
        ([name, { source }]) => !source && rows[1][name],
      )) {
        const values = { ...(await world.sample(resource)), [name]: rows[1][name] };
        const { data } = await world.api.send('POST', ...world.creation(resource, values));
        if (data) rows.push(data);
      }
      const among = rows.map(({ id }) => `id=${id}`).join('&');
      const seen: Row[] = [];
      for (const { id } of rows) {
        const row = await world.api.get(world.rowPath(resource, { id }));
        if (await covers(world, resource, role, 'read', row)) seen.push(row);
      }
      const found = async (query: string) => idsOf(await api.get(`${list}?${among}&${query}`));
      expect(await found('createdAt_null=false&sort=-updatedAt')).toEqual(idsOf(seen));

      for (const [name, field] of storedReferences(resource)) {
        const target = resourceNamed(field.target);
        const key = `${name}.${target.title[0]}`;
        if (hidden.some(([known]) => known === key)) continue;
        const reached: Row[] = [];
        for (const row of seen.filter((one) => one[name])) {
          const referred = await world.api.get(world.rowPath(target, { id: row[name] }));
          if (await covers(world, target, role, 'read', referred)) reached.push(row);
        }
        const either = [...(await found(`${key}_null=true`)), ...(await found(`${key}_null=false`))];
        expect(either.sort(), key).toEqual(idsOf([...reached, ...seen.filter((row) => !row[name])]));
        // A target that cannot be read sorts as none does, last in both directions.
        for (const sort of [key, `-${key}`]) {
          const sorted = await api.get(`${list}?${among}&sort=${sort}`);
          expect(idsOf(sorted.slice(0, reached.length)), sort).toEqual(idsOf(reached));
        }
      }

      if (!hasSums(resource)) return;
      const totals = await api.get(`${sums}?${among}`);
      const summed = Object.keys(resource.fields).filter(
        (name) => isSummed(resource.fields[name]) && reads(resource, role, name),
      );
      expect(Object.keys(totals)).toEqual(summed);
      for (const name of summed)
        expect(
          totals[name].reduce((sum, { value }) => sum + value, 0),
          name,
        ).toBeCloseTo(
          seen.reduce((sum, row) => sum + (row[name] ?? 0), 0),
          3,
        );
    });

    if (resource.page.roles.includes(role))
      test(`lets the ${role} ask nothing but labels once its module is off`, async () => {
        const turn = (isOn: boolean) =>
          world.api.put(`${world.base}/user/${userId}`, { modules: { [resource.page.module]: isOn } });
        const paths = [
          `${list}?justBasicInfo=true&createdAt_null=false`,
          `${list}?justBasicInfo=true&sort=updatedAt`,
        ];
        if (hasSums(resource)) paths.push(sums);
        const statuses = () => Promise.all(paths.map(async (path) => (await api.send('GET', path)).status));
        await turn(false);
        const whileOff = await statuses();
        await turn(true);
        expect([whileOff, await statuses()]).toEqual([paths.map(() => 403), paths.map(() => 200)]);
      });
  }
}
