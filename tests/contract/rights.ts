import { expect, test } from 'vitest';
import { ROLE_NAMES, ROLES, type RoleName } from '@/domain/roles';
import { effectiveModules, isSwitchable } from '@/resources/modules';
import type { AnyRow } from '@/schema/row';
import { covers } from './scope-model';
import type { Row, Side, Subject } from './world';

const SIDES: Side[] = ['inside', 'outside'];
const outcomeOf = ({ status }: { status: number }) => (status < 300 ? 'allowed' : status);

export function testRights({ resource, world }: Subject) {
  async function expectedOutcome(role: RoleName, action: string, row: Row) {
    if (!resource.access[role]?.[action]) return 403;
    if (!(await covers(world, resource, role, action, row))) return 404;
    const member = { role: ROLES[role], owner: false };
    const viewer = { ...member, userId: world.staff.inside[role].id, modules: effectiveModules(member, {}) };
    return resource.allows?.(action, row as AnyRow, { viewer, now: Date.now() }) === false ? 403 : 'allowed';
  }

  for (const role of ROLE_NAMES) {
    const { api, id: userId } = world.staff.inside[role];
    const grants = resource.access[role] ?? {};
    // Where even the owner does not read every row, its author counts them.
    const count = async () =>
      resource.access.admin?.read?.kind === 'business'
        ? world.count(resource)
        : (await api.send('GET', world.listPath(resource))).body.total;

    test.each(SIDES)(`gives the ${role} what is declared, on a row %s their scope`, async (side) => {
      const row = await world.add(resource, { side });
      const path = world.rowPath(resource, row);
      const isReadable = await covers(world, resource, role, 'read', row);
      // Otherwise the samples would not try both sides of the scope.
      if (grants.read) expect(isReadable).toBe(side === 'inside' || grants.read.kind === 'business');

      const list = await api.send('GET', `${world.listPath(resource)}?id=${row.id}`);
      expect([list.status, list.body.total]).toEqual(
        grants.read ? [200, Number(isReadable)] : [403, undefined],
      );

      const attempts = [
        ['read', 'GET', path],
        ['history', 'GET', `${path}/history`],
        ['update', 'PUT', path, await world.sample(resource, { mode: 'update', role, side })],
        ['delete', 'POST', `${path}/restore`],
        ['delete', 'DELETE', path],
      ] as const;
      for (const [action, method, target, body] of attempts) {
        const expected = await expectedOutcome(role, action, row);
        expect(outcomeOf(await api.send(method, target, body)), `${method} ${target}`).toBe(expected);
      }
    });

    test(`lets the ${role} create ${grants.create ? 'within their scope alone' : 'nothing'}`, async () => {
      for (const side of SIDES) {
        const values = await world.sample(resource, { role, side });
        const isAllowed = await covers(world, resource, role, 'create', values);
        const before = await count();
        const { status } = await api.send('POST', ...world.creation(resource, values));
        expect(isAllowed ? [200, 201] : grants.create ? [400, 403, 404] : [403], side).toContain(status);
        expect(await count()).toBe(before + Number(isAllowed));
      }
    });

    // Nobody can move a row whose scope is by a field that the server sets, and whose samples are the owner's.
    const isAuthored = grants.update?.kind === 'mine' && resource.fields[grants.update.field].source;
    if (grants.update && grants.update.kind !== 'business' && !isAuthored) {
      test(`does not let the ${role} move a row out of their scope`, async () => {
        const path = world.rowPath(resource, await world.add(resource));
        await api.send('PUT', path, await world.sample(resource, { mode: 'update', side: 'outside' }));
        expect(await covers(world, resource, role, 'update', await world.api.get(path))).toBe(true);
      });
    }

    const reads = resource.fieldAccess?.[role]?.reads;
    if (reads) {
      test(`shows the ${role} only the fields that they may read`, async () => {
        const row = await api.get(world.rowPath(resource, await world.add(resource)));
        expect(
          Object.keys(row)
            .filter((name) => name in resource.fields)
            .sort(),
        ).toEqual([...reads].sort());
      });
    }

    const hasScreens = resource.page.roles.includes(role) || (resource.page.embedded && grants.read);
    if (hasScreens && isSwitchable(resource.page.module)) {
      test(`closes to the ${role} when its module is switched off`, async () => {
        const path = world.rowPath(resource, await world.add(resource));
        const turn = (isOn: boolean) =>
          world.api.put(`${world.base}/user/${userId}`, { modules: { [resource.page.module]: isOn } });
        await turn(false);
        const refusals = [await api.refusal('GET', path), await api.refusal('GET', world.listPath(resource))];
        await turn(true);
        expect(refusals).toEqual([
          [403, 'forbidden'],
          [403, 'forbidden'],
        ]);
        expect((await api.send('GET', path)).status).toBe(200);
      });
    }
  }
}
