import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { createCompany } from '@tests/support/company';
import { sendImport, storedLogs } from '@tests/support/imports';
import { startServer } from '@tests/support/server';
import { csvRows, workbookRows } from '@tests/support/sheets';
import { addEachKind, addField, VALUES } from './fields';

const server = await startServer();

/** Besides each kind, it has labels that a sheet could take for a formula, or for a declared column. */
async function customisedCompany() {
  const company = await createCompany(server.origin);
  for (const resource of ['vehicles', 'fuel-logs']) {
    await addEachKind(company, resource);
    for (const [key, label] of Object.entries({
      own: resource === 'vehicles' ? 'Marca' : 'Notas',
      sum: '=Total (EUR/l)',
    }))
      await addField(company, resource, { key, label, kind: 'text' });
  }
  return company;
}

test.for(['csv', 'csv&decimal=,', 'xlsx'])(
  'fields, vehicles and logs go to another business as %s',
  async (format) => {
    const [from, to] = [await customisedCompany(), await createCompany(server.origin)];
    const custom = { ...VALUES, own: 'Total', sum: '0012' };
    const vehicle = await from.addVehicle({ custom });
    const cleared = Object.fromEntries(Object.keys(custom).map((key) => [key, null]));
    const given = [{}, { cost_centre: 'N/A', load: 1.234, billable: true }, { cost_centre: '=1+1' }, cleared];
    for (const [at, values] of given.entries()) {
      const occurredAt = `2025-03-0${at + 1}T12:00:00Z`;
      await from.addFill(vehicle, 1000 + at * 300, 40, { occurredAt, notes: 'Declared', custom: values });
    }
    for (const resource of ['custom-fields', 'vehicles', 'fuel-logs']) {
      const { bytes } = await from.api.send('GET', `${from.base}/export/${resource}?format=${format}`);
      expect((await sendImport(to, bytes, {}, resource)).data).toMatchObject({
        errors: [],
        questions: [],
        refusal: null,
      });
    }
    expect(await to.api.get(`${to.base}/vehicle`)).toMatchObject([{ brand: vehicle.brand, custom }]);
    const valuesIn = async (company) =>
      (await storedLogs(company)).map(({ notes, custom }) => ({ notes, custom }));
    expect(await valuesIn(to)).toEqual(await valuesIn(from));
    expect((await valuesIn(to)).map(({ custom }) => custom.cost_centre)).toEqual([
      'A-',
      'N/A',
      '=1+1',
      undefined,
    ]);
  },
);

test('a workbook has real numbers and dates, a CSV file no formula, and the archive keeps archived fields', async () => {
  const company = await customisedCompany();
  const { api, base } = company;
  await company.addVehicle({ custom: { ...VALUES, own: 'Mine' } });
  const download = async (path: string) => (await api.send('GET', `${base}/${path}`)).bytes;
  const cells = {
    'Cost centre': 'A-',
    Job: VALUES.job,
    'Load (kg)': VALUES.load,
    'Invoice due': new Date('2025-02-03'),
    Billable: 'No',
    Marca: 'Toyota',
    'Marca [custom.own]': 'Mine',
  };
  expect(await workbookRows(await download('export/vehicles?format=xlsx'))).toMatchObject([cells]);
  expect(csvRows(await download('export/vehicles?custom.load_lte=0'))).toMatchObject([
    { Job: `'${VALUES.job}`, 'Load (kg)': '-1234.567', "'=Total (EUR/l)": '' },
  ]);

  const [job] = await api.get(`${base}/custom-field?resource=vehicles&key=job`);
  await api.delete(`${base}/custom-field/${job.id}`);
  expect((await download('export/vehicles/template')).toString()).toMatch(/Cost centre,Load \(kg\)/);
  const files = unzipSync(await download('archive'));
  expect(await workbookRows(files['Vehículos.xlsx'])).toMatchObject([cells]);
  expect(JSON.parse(Buffer.from(files['data/vehicles.jsonl']).toString()).custom).toMatchObject(VALUES);
});

test('a cell that its field refuses is an error of its row, which has the label', async () => {
  const company = await customisedCompany();
  const file = ['Plate,Cost centre,Load (kg)', 'AAA-1,A,1', 'AAA-2,sales,heavy', 'AAA-3,sales,2'].join('\n');
  const { data } = await sendImport(company, file, { skipErrors: true }, 'vehicles');
  expect(data.errors).toMatchObject([
    { row: 2, column: 'Cost centre', code: 'invalid', params: { label: 'Cost centre' } },
    { row: 3, column: 'Load (kg)', code: 'notANumber', params: { label: 'Load (kg)' } },
  ]);
  expect(await company.api.get(`${company.base}/vehicle`)).toMatchObject([
    { custom: { cost_centre: 'Sales', load: 2 } },
  ]);
});

test('a file with `update` changes the values in its columns, and no others', async () => {
  const company = await customisedCompany();
  const { plateNumber } = await company.addVehicle({ custom: VALUES });
  const file = `Plate,Cost centre,Job\n${plateNumber},Works,`;
  expect((await sendImport(company, file, { update: true }, 'vehicles')).data).toMatchObject({ updated: 1 });
  const [{ custom }] = await company.api.get(`${company.base}/vehicle`);
  expect(custom).toEqual({ ...VALUES, cost_centre: 'Works', job: undefined });
});
