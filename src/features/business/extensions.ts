import { extend, type Extension } from '@/crud/extensions/extension';
import { businesses } from '@/resources/businesses';

export const extensions: Extension[] = [
  // These describe the member who is looking, or the form, and not the business.
  extend(businesses, { shownElsewhere: ['unitsLocked', 'owner', 'permissions', 'modules'] }),
];
