import type { Locator, Page } from '@playwright/test';
import { createCompany, PASSWORD, type Company } from '@tests/support/company';
import { expect, test as base } from './fixtures';

export const test = base.extend<{ company: Company }>({
  company: async ({ server }, use) => use(await createCompany(server.origin)),
});

export { expect };

/** Fills in the login page that is on screen. */
export async function logIn(page: Page, username: string, password = PASSWORD) {
  const { button, field } = backOffice(page);
  await field('Usuario o correo').fill(username);
  await field('Contraseña').fill(password);
  await button('Iniciar sesión').click();
}

/** Follows a link into the company, signing in on the way: as its owner, unless told. */
export async function enter(page: Page, company: Company, path: string, { username } = company.owner) {
  await page.goto(`${path}${path.includes('?') ? '&' : '?'}business=${company.business.id}`);
  await logIn(page, username);
  await page.waitForURL((url) => url.pathname === path.split('?')[0]);
}

/** Enters, and waits until the page hears its business's changes. */
export async function enterLive(...entry: Parameters<typeof enter>) {
  const [page] = entry;
  const joined = new Promise((resolve) =>
    page.on('websocket', (socket) =>
      socket.on('framereceived', ({ payload }) => /^43\d+\[/.test(String(payload)) && resolve(true)),
    ),
  );
  await enter(...entry);
  await joined;
}

/** The controls of the generic screens, by the names that a user reads. */
export function backOffice(page: Page) {
  const button = (name: string, within: Page | Locator = page) =>
    within.getByRole('button', { name, exact: true });
  const row = (text: string) => page.getByRole('row').filter({ hasText: text });
  const dialog = page.getByRole('dialog').last();

  return {
    button,
    row,
    dialog,
    box: (name: string) => page.getByRole('textbox', { name, exact: true }),
    /** Any input by its label, also one with no role, such as a password. */
    field: (label: string) => page.getByLabel(new RegExp(`^${label}(\\s\\*)?$`)),
    menuLink: (name: string) =>
      page.getByRole('navigation', { name: 'Menú principal' }).getByRole('link', { name, exact: true }),
    panel: (name: string) => page.getByRole('region', { name, exact: true }),
    /** The grid's rows, without its header. */
    rows: page.getByRole('row').filter({ has: page.getByRole('gridcell') }),

    async choose(field: string, option: string) {
      await page.getByRole('combobox', { name: field }).click();
      await page.getByRole('option', { name: option, exact: true }).click();
    },

    async pick(field: string, label: string) {
      await page.getByRole('combobox', { name: field }).fill(label.slice(0, 7));
      await page.getByRole('option', { name: label, exact: true }).click();
      await page.keyboard.press('Tab');
    },

    /** Filters the list by one row of a reference, from its chip. */
    async filterBy(field: string, label: string) {
      await button(`Filtrar por ${field}`).click();
      await dialog.getByRole('combobox', { name: field }).fill(label.slice(0, 7));
      await page.getByRole('option', { name: label, exact: true }).click();
      await button('Aplicar').click();
    },

    async act(label: string, action: string) {
      await button(`Acciones: ${label}`).click();
      await page.getByRole('menuitem', { name: action }).click();
    },

    async select(...labels: string[]) {
      for (const label of labels) await row(label).getByRole('checkbox').check();
    },

    async confirm(name: string) {
      await button(name, dialog).click();
      await expect(page.getByRole('dialog')).toHaveCount(0);
    },
  };
}
