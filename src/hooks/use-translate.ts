import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { inOwnWords, ownWordsOf } from '@/client/own-words';
import type { Translate } from '@/schema/wording';

/**
 * Translates keys that are only known at run time. Static keys go through `useTranslation`, which checks them.
 * Given a vehicle or a log, it speaks of hours, kWh or kilos where that is what the row measures.
 */
export function useTranslate(row?: object): Translate {
  const translate = useTranslation().t as Translate;
  const [ofMeter, ofProduct] = ownWordsOf(row ?? {});
  return useMemo(() => inOwnWords(translate, [ofMeter, ofProduct]), [translate, ofMeter, ofProduct]);
}
