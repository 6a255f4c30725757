import { useTranslation } from 'react-i18next';
import type { NextChange } from '@/domain/maintenance/next-oil-change';
import { useFormat } from '@/hooks/use-format';

/** What is left, in words: by distance, and by days. Either is `undefined` when it is not known. */
export function useRemaining({ distanceLeft, daysLeft }: NextChange): { distance?: string; days?: string } {
  const { t } = useTranslation();
  const format = useFormat();

  function inDistance(left: number): string {
    const distance = format.quantity(Math.abs(left), 'distance');
    return t(left < 0 ? 'maintenance.oil.distanceOver' : 'maintenance.oil.distanceLeft', { distance });
  }

  function inDays(left: number): string {
    if (left === 0) return t('maintenance.oil.today');
    return t(left < 0 ? 'maintenance.oil.daysOver' : 'maintenance.oil.daysLeft', { count: Math.abs(left) });
  }

  return {
    distance: distanceLeft === null ? undefined : inDistance(distanceLeft),
    days: daysLeft === null ? undefined : inDays(daysLeft),
  };
}
