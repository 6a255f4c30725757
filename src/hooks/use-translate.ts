import { useTranslation } from 'react-i18next';
import type { Translate } from '@/schema/wording';

/** Translates keys that are only known at run time. Static keys go through `useTranslation`, which checks them. */
export function useTranslate(): Translate {
  return useTranslation().t as Translate;
}
