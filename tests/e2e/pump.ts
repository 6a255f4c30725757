import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import sharp from 'sharp';
import { createCompany, type Company, type Person } from '@tests/support/company';
import { photoUpload } from '@tests/support/photos';
import { startWeakLink, type WeakLink } from '@tests/support/weak-link';
import { backOffice, logIn } from './back-office';
import { expect, test as base } from './fixtures';

const FRAME = { width: 640, height: 480 };

interface Depot extends Company {
  driver: Person;
  /** The driver's vehicle: PBA-1234, last read at 1,000 km. */
  truck: { id: string };
  logs: () => ReturnType<Company['api']['get']>;
}

/** A phone of 360 px, whose camera sees what `holdUp` shows it, and a company with one driver and vehicle. */
export const test = base.extend<
  { depot: Depot; holdUp: (picture: Buffer) => Promise<void> },
  { cameraFile: string }
>({
  viewport: { width: 360, height: 740 },
  hasTouch: true,
  isMobile: true,

  cameraFile: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const folder = await mkdtemp(join(tmpdir(), 'tanqueo-camera-'));
      await use(join(folder, 'camera.y4m'));
      await rm(folder, { recursive: true });
    },
    { scope: 'worker' },
  ],

  launchOptions: [
    ({ launchOptions, cameraFile }, use) =>
      use({
        ...launchOptions,
        args: ['--use-fake-device-for-media-stream', `--use-file-for-fake-video-capture=${cameraFile}`],
      }),
    { scope: 'worker' },
  ],

  holdUp: ({ cameraFile }, use) =>
    use(async (picture) => {
      const luma = await sharp(picture)
        .resize({ ...FRAME, fit: 'contain', background: '#999' })
        .greyscale()
        .raw()
        .toBuffer();
      const header = `YUV4MPEG2 W${FRAME.width} H${FRAME.height} F10:1 Ip A1:1 C420jpeg\nFRAME\n`;
      await writeFile(
        cameraFile,
        Buffer.concat([Buffer.from(header), luma, Buffer.alloc(luma.length / 2, 128)]),
      );
    }),

  depot: async ({ server }, use) => {
    const company = await createCompany(server.origin);
    const driver = await company.addMember(3);
    const truck = await company.addVehicle({
      plateNumber: 'PBA-1234',
      mileage: 1000,
      operatorIds: [driver.id],
    });
    const logs = () => company.api.get(`${company.base}/vehicle/fuel-log?sort=mileage&pageSize=100`);
    await use({ ...company, driver, truck, logs });
  },
});

/** The same, with the phone reaching the server over a link that can be cut. */
export const weakLinkTest = test.extend<{ link: WeakLink }>({
  link: async ({ server }, use) => {
    const link = await startWeakLink(server.origin);
    await use(link);
    link.close();
  },
  baseURL: ({ link }, use) => use(link.origin),
});

export const isLogUpload = (method: string, path: string) => method === 'POST' && path.includes('/fuel-log');

export { expect };

/** The driver's controls, by the names that they read. */
export function pump(page: Page) {
  const { button, box } = backOffice(page);
  const heading = (name: string) => page.getByRole('heading', { name, exact: true });

  async function attach(name: string, file?: { name: string; mimeType: string; buffer: Buffer }) {
    await page.getByLabel(name, { exact: true }).setInputFiles(file ?? (await photoUpload()));
    await expect(button(`${name} lista`)).toBeVisible();
  }

  return {
    button,
    box,
    heading,
    attach,
    outbox: page.getByRole('region', { name: /^Por enviar/ }).getByRole('listitem'),
    pickTruck: () => page.getByRole('button', { name: /^PBA-1234/ }).click(),

    async logIn({ username }: Person) {
      await logIn(page, username);
      await expect(button('Iniciar sesión')).toHaveCount(0);
    },

    async enterFill(mileage: number, amount = 40) {
      await box('Odómetro').fill(String(mileage));
      await box('Cantidad').fill(String(amount));
      await box('Total').fill(String(amount * 1.25));
      await attach('Foto del tablero');
      await attach('Foto de la factura');
    },
  };
}

export async function saveOnDevice(page: Page, mileage: number, amount?: number) {
  const { enterFill, button, heading } = pump(page);
  await enterFill(mileage, amount);
  await button('Guardar').click();
  await expect(heading('Guardado en este dispositivo')).toBeVisible();
  await page.getByRole('link', { name: 'Nuevo registro' }).click();
  await expect(heading('Guardado en este dispositivo')).toBeHidden();
}
