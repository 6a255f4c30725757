import { extend, lazyPart, type Extension } from '@/crud/extensions/extension';
import { businesses } from '@/resources/businesses';

const TimeInput = lazyPart(async () => (await import('./inputs')).TimeInput);

export const extensions: Extension[] = [
  extend(businesses, {
    // The first five describe the member who is looking, or the form, and not the business. The rules are for
    // those who set them.
    shownElsewhere: [
      'unitsLocked',
      'hasFleets',
      'owner',
      'permissions',
      'modules',
      'disabledFlags',
      'readPhotos',
      'serverReadsPhotos',
    ],
    inputs: {
      economyUnit: lazyPart(async () => (await import('./inputs')).EconomyUnitInput),
      co2PerKwh: lazyPart(async () => (await import('./inputs')).Co2Input),
      workingDays: lazyPart(async () => (await import('./inputs')).WorkingDaysInput),
      workStart: TimeInput,
      workEnd: TimeInput,
      disabledFlags: lazyPart(async () => (await import('./inputs')).FlagsInput),
    },
  }),
];
