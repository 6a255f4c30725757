import { createCompany } from '@tests/support/company';
import { drawPanel, drawReceipt } from '@tests/support/drawn-photos';
import type { TestServer } from '@tests/support/server';

export const asFile = (bytes: Buffer) => new File([bytes], 'photo.jpg', { type: 'image/jpeg' });

export const panelOf = async (mileage: number) => asFile(await drawPanel({ mileage }));
export const billOf = async (amount: number) => asFile(await drawReceipt({ amount, price: 1.25, unit: 'l' }));

/** A company in litres, with a driver whose diesel van was last read at 45,000 km. */
export async function createDepot(server: TestServer, vehicleFields = {}) {
  const company = await createCompany(server.origin);
  const driver = await company.addMember(3);
  const van = await company.addVehicle({ mileage: 45_000, operatorIds: [driver.id], ...vehicleFields });
  return { ...company, driver, van, readingPath: `${company.base}/vehicle/${van.id}/reading` };
}
