import { lazyPart } from '@/crud/extensions/lazy-part';

// These bring every input with them, which a list or a detail view does not otherwise need.
export const AssignDialog = lazyPart(async () => (await import('./assign-dialog')).AssignDialog);
export const FormDialog = lazyPart(async () => (await import('@/crud/form/form-dialog')).FormDialog);
export const RelinkDialog = lazyPart(async () => (await import('./relink-dialog')).RelinkDialog);
