import { extendAll, lazyPart } from '@/crud/extensions/extension';

export const extensions = [
  extendAll({ toolbarActions: [lazyPart(async () => (await import('./export-menu')).ExportMenu)] }),
];
