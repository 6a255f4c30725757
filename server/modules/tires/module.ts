import { tires } from '@/resources/tires';
import type { ServerModule } from '@server/crud/module';
import { suggestionsRoute } from '@server/crud/suggestions';
import { tireHooks } from './tire-hooks';

const BRANDS = ['Bridgestone', 'Continental', 'Firestone', 'Goodyear', 'Hankook', 'Michelin', 'Pirelli'];

export const serverModule = {
  hooks: [tireHooks],
  routes: [suggestionsRoute(tires, 'brand', () => BRANDS), suggestionsRoute(tires, 'position')],
} satisfies ServerModule;
