import { useTranslation } from 'react-i18next';
import { useFormat } from '@/hooks/use-format';
import type { FuelLog } from '@/resources/fuel-logs';

type Stake = Pick<FuelLog, 'moneyAtStake' | 'fuelAtStake'> & Partial<Pick<FuelLog, 'unit'>>;

/** What a log or the whole queue puts in doubt: its money, or its fuel where that has no price. Empty if neither. */
export function useStake(): (stake: Stake) => string {
  const { t } = useTranslation();
  const format = useFormat();
  return (stake) => {
    const { moneyAtStake, fuelAtStake } = stake;
    if (moneyAtStake > 0) return t('review.atStake', { amount: format.quantity(moneyAtStake, 'money') });
    const amount = format.of(stake).aligned(fuelAtStake, 'volume');
    return fuelAtStake > 0 ? t('review.atStake', { amount }) : '';
  };
}
