import { extendAll } from '@/crud/extensions/extension';
import { lazyPart } from '@/crud/extensions/lazy-part';

export const extensions = [
  extendAll({ toolbarActions: [lazyPart(async () => (await import('./import-button')).ImportButton)] }),
];
