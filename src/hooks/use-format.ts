import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { businesses } from '@/resources/businesses';
import { useOptionalBusiness } from './business-context';
import { createFormat, type Format } from '@/schema/format';

export type { Format };

/** Figures and dates in the user's language and the business's units, currency and zone. */
export function useFormat(): Format {
  const { language } = useTranslation().i18n;
  const { fields } = businesses;
  const {
    distanceUnit = fields.distanceUnit.default,
    volumeUnit = fields.volumeUnit.default,
    economyUnit,
    currency = fields.currency.default,
    timeZone = Intl.DateTimeFormat().resolvedOptions().timeZone,
  } = useOptionalBusiness() ?? {};
  return useMemo(
    () => createFormat(language, { distanceUnit, volumeUnit, economyUnit, currency, timeZone }),
    [language, distanceUnit, volumeUnit, economyUnit, currency, timeZone],
  );
}
