// What the scaffolder needs of the project's TypeScript. It loads this through Vite.
import { en } from '@locales/en';
import { es } from '@locales/es';
import { it } from '@locales/it';
import { zh } from '@locales/zh';

export { MODULE_RULES } from '@/resources/modules';
export { MEMBERS, resources } from '@/resources/registry';
export { declarationFaults, describeFault } from '@/schema/declaration-faults';
export { columnSpec } from '@server/crud/schema-faults';

export const locales = { es, en, zh, it };
