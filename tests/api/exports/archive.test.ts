import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { photoIdOf } from '@server/platform/photos/photos';
import { createCompany, createStaffedCompany } from '@tests/support/company';
import { sriInvoice } from '@tests/support/invoices';
import { photo } from '@tests/support/photos';
import { startServer } from '@tests/support/server';
import { workbookRows } from '@tests/support/sheets';

const server = await startServer();
const pathOf = (url: string) => `photos/${photoIdOf(url)}.jpg`;

async function archiveOf({ api, base }: Awaited<ReturnType<typeof createCompany>>) {
  const files = unzipSync((await api.send('GET', `${base}/archive`)).bytes);
  const file = (path: string) => Buffer.from(files[path] ?? expect.fail(`The archive has no ${path}`));
  const text = (path: string) => file(path).toString();
  const lines = (name: string) =>
    text(`data/${name}.jsonl`)
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line));
  return { files, file, text, lines, sheet: (path: string) => workbookRows(file(path)) };
}

test("the archive holds every row, its history and every photo, and nothing of another business's", async () => {
  const other = await createCompany(server.origin);
  await other.addFill(await other.addVehicle(), 9000);
  const company = await createStaffedCompany(server.origin);
  const { api, base, vehicle, otherVehicle } = company;
  const account = await api.put('/account', { profilePicture: await photo() });
  const log = await company.addFill(vehicle, 1000, 40, { occurredAt: '2025-03-01T08:00:00-05:00' });
  const corrected = await api.put(`${base}/vehicle/fuel-log/${log.id}`, {
    billImage: await photo(),
    reason: 'Borrosa',
  });
  const voided = await company.addFill(otherVehicle, 500);
  await api.post(`${base}/vehicle/fuel-log/${voided.id}/review`, { status: 'void', reason: 'Prueba' });
  await api.delete(`${base}/vehicle/${otherVehicle.id}`);

  const { files, file, text, lines, sheet } = await archiveOf(company);
  const photos = [
    account.profile_picture_url,
    log.panelImage,
    log.billImage,
    corrected.billImage,
    voided.panelImage,
    voided.billImage,
  ];
  expect(
    Object.keys(files)
      .filter((path) => path.includes('photos'))
      .sort(),
  ).toEqual(photos.map(pathOf).sort());
  expect(file(pathOf(corrected.billImage))).toEqual((await api.send('GET', corrected.billImage)).bytes);
  expect(await sheet('Fotos.xlsx')).toContainEqual({
    Archivo: pathOf(corrected.billImage),
    Tipo: 'Registro de combustible',
    Registro: `2025-03-01 08:00:00 · ${vehicle.plateNumber}`,
    Foto: 'Foto de la factura',
  });

  expect(await sheet('Combustible.xlsx')).toMatchObject([{ Estado: 'Anulado' }, { 'Odómetro (km)': 1000 }]);
  expect(await sheet('Vehículos.xlsx')).toMatchObject([{ Placa: vehicle.plateNumber }]);
  expect(await sheet('Archivados/Vehículos.xlsx')).toMatchObject([{ Placa: otherVehicle.plateNumber }]);
  expect(lines('fuel-logs')).toMatchObject([{ id: voided.id }, corrected]);
  expect(lines('businesses')).toMatchObject([{ id: company.business.id }]);
  expect(lines('users')).toHaveLength(4);
  expect(text('data/users.jsonl') + text('data/history.jsonl')).not.toMatch(/argon2|correct horse/);
  expect(lines('history')).toContainEqual(
    expect.objectContaining({
      rowId: log.id,
      reason: 'Borrosa',
      changes: [{ field: 'billImage', from: log.billImage, to: corrected.billImage }],
    }),
  );
  expect(text('README.txt')).toContain(company.business.name);
});

test('a photo whose bytes are gone is named, and the rest still arrive', async () => {
  const company = await createCompany(server.origin);
  const log = await company.addFill(await company.addVehicle(), 1000);
  await server.services.photos.remove(photoIdOf(log.billImage));
  const { files, text } = await archiveOf(company);
  expect(text('missing-photos.txt').trim()).toBe(pathOf(log.billImage));
  expect(files).toHaveProperty([pathOf(log.panelImage)]);
});

test('the archive holds every closing of a month, and the invoices', async () => {
  const company = await createCompany(server.origin);
  const { api, base } = company;
  await company.addFill(await company.addVehicle(), 1000, 40, { occurredAt: '2025-03-10T15:00:00Z' });
  await api.post(`${base}/period`, { month: '2025-03' });
  await api.delete(`${base}/period/2025-03`, { reason: 'An invoice was missing' });
  await api.post(`${base}/import/charges`, { file: new File([sriInvoice()], '107.xml') });
  await api.post(`${base}/period`, { month: '2025-03' });

  const { lines, text } = await archiveOf(company);
  expect(lines('closed-months')).toMatchObject([
    { month: '2025-03', reopenedAt: null, totals: { total: 50 }, reconciliation: { billed: 10 } },
    { month: '2025-03', reason: 'An invoice was missing', reconciliation: { billed: 0 } },
  ]);
  expect(text(`photos/${photoIdOf(lines('charges')[0].invoiceFile)}`)).toBe(sriInvoice());
});
