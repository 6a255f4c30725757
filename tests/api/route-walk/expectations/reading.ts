import { LOGGERS, type Expectations } from '@tests/api/route-walk/world';
import { photo } from '@tests/support/photos';

export const expectations: Expectations = {
  'POST B/vehicle/:id/reading': {
    allowed: LOGGERS,
    // The shared world keeps reading off, or every photo of the walk would be read.
    spoils: true,
    async attempt(world, caller) {
      if (LOGGERS.some((who) => world[who] === caller)) await world.api.put(world.base, { readPhotos: true });
      return { params: { id: world.vehicle.id }, body: { panelImage: await photo() } };
    },
  },
};
