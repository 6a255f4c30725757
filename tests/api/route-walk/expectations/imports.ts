import { resources } from '@/resources/registry';
import { isImportable } from '@/schema/access';
import { ADMINS, type Expectations, type World } from '@tests/api/route-walk/world';
import { unique } from '@tests/support/company';

const dryRun = () => ({ body: { file: new File(['One,Two\n1,2'], 'any.csv'), dryRun: true } });

async function pastImport({ api, base, vehicle }: World) {
  const amount = parseInt(unique().slice(0, 6), 16) / 1000;
  const file = new File([`Date,Litres,Total\n2020-01-01,${amount.toFixed(4)},50`], 'fills.csv');
  const { id } = await api.post(`${base}/import/fuel-logs`, { file, vehicleId: vehicle.id });
  return { params: { id } };
}

export const expectations: Expectations = {
  ...Object.fromEntries(
    resources
      .filter(isImportable)
      .flatMap(({ name }) => [`POST B/import/${name}`, `POST B/import/${name}/rejected`])
      .map((route) => [route, { allowed: ADMINS, attempt: dryRun }]),
  ),
  'GET B/import': { allowed: ADMINS },
  'DELETE B/import/:id': { allowed: ADMINS, attempt: pastImport },
};
