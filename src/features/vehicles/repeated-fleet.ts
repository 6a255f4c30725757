import type { Ask } from '@/crud/extensions/extension';
import { matchKey } from '@/domain/match-key';
import { fleets } from '@/resources/fleets';
import type { BasicRow } from '@/schema/row';

/** Two fleets may share a number, but it is seldom meant. */
export const askAboutRepeatedNumber: Ask = async ({ row, dataProvider, t }) => {
  const number = String(row.fleetNumber);
  const { data } = await dataProvider.getList<BasicRow>({
    resource: fleets.name,
    pagination: { mode: 'off' },
    meta: { query: { justBasicInfo: true, q: number } },
  });
  const twin = data.find(({ id, label }) => id !== row.id && matchKey(label) === matchKey(number));
  return twin && t('vehicles.repeatedFleet', { number: twin.label });
};
