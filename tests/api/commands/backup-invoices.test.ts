import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { restoreBackup } from '@server/platform/backup/restore-backup';
import { writeBackup } from '@server/platform/backup/write-backup';
import { createCompany, logIn } from '@tests/support/company';
import { sriInvoice } from '@tests/support/invoices';
import { startServer } from '@tests/support/server';
import { emptyStorage } from '@tests/support/storage';

const [server, restored] = [await startServer(), await startServer()];

test('a backup keeps invoices byte for byte, what each file said of a charge, and closed months', async () => {
  const business = { volumeUnit: 'gal', taxId: '0990000002001' };
  const { api, base, owner, addVehicle } = await createCompany(server.origin, { business });
  await addVehicle({ plateNumber: 'PBA-123', fuelType: 'regular' });
  const take = (content: BlobPart, name: string) =>
    api.post(`${base}/import/charges`, { file: new File([content], name) });
  const xml = Buffer.from(sriInvoice(), 'latin1');
  await take(xml, '107.xml');
  const month = await api.post(`${base}/period`, { month: '2025-03' });
  const late = await take('Date,Plate,Card,Total,Billed\n2025-03-14,PBA-123,345678,10,9.70', 'march.csv');
  const charges = await api.get(`${base}/charge`);
  expect(charges).toMatchObject([{ source: 'both', billed: 9.7 }]);

  const { settings, remove } = await emptyStorage('');
  onTestFinished(remove);
  const file = join(settings.DATA_DIR, 'backup.tar.gz');
  const written = await writeBackup(server.services.database, server.services.photos, file);
  expect(written).toMatchObject({ photos: 1, missingPhotos: 0 });
  await restoreBackup(restored.services.database, restored.services.photos, file);

  const { api: again } = await logIn(restored.origin, owner.username);
  expect(await again.get(`${base}/charge`)).toEqual(charges);
  await again.delete(`${base}/import/${late.id}`);
  expect((await again.send('GET', charges[0].invoiceFile)).bytes).toEqual(xml);
  expect(await again.get(`${base}/period/2025-03`)).toEqual(month);
});
