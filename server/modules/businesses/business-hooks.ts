import { businesses } from '@/resources/businesses';
import { defineHooks } from '@server/crud/hooks';

export const businessHooks = defineHooks(businesses, {
  async present({ db, actor }, rows) {
    const { role, owner, permissions, modules, business } = actor;
    const vehicle = db.selectFrom('vehicles').select('id').where('businessId', '=', business.id).limit(1);
    const unitsLocked = (await vehicle.executeTakeFirst()) !== undefined;
    for (const row of rows)
      Object.assign(row, { role, owner, permissions, modules, plan: business.plan, unitsLocked });
  },
});
