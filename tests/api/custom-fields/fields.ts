import type { Company } from '@tests/support/company';

export const CENTRES = ['Sales', 'Works', 'A+', 'A-', 'N/A', '=1+1'];

/** One field of each kind. */
const EACH_KIND = [
  { key: 'cost_centre', label: 'Cost centre', kind: 'choice', options: CENTRES },
  { key: 'job', label: 'Job', kind: 'text' },
  { key: 'load', label: 'Load (kg)', kind: 'number' },
  { key: 'due', label: 'Invoice due', kind: 'date' },
  { key: 'billable', label: 'Billable', kind: 'boolean' },
];

export const VALUES = {
  cost_centre: 'A-',
  job: '=SUM(A1); "7"',
  load: -1234.567,
  due: '2025-02-03',
  billable: false,
};

export const addField = ({ api, base }: Company, resource: string, field = {}) =>
  api.post(`${base}/custom-field`, { resource, ...EACH_KIND[0], ...field });

/** Answers with the fields by key. */
export async function addEachKind(company: Company, resource: string) {
  const added = [];
  for (const field of EACH_KIND)
    added.push(await addField(company, resource, { options: undefined, ...field }));
  return Object.fromEntries(added.map((field) => [field.key, field]));
}
