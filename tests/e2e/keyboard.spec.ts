import type { Locator, Page } from '@playwright/test';
import { seriousViolations } from './axe';
import { backOffice, enter, expect, test } from './back-office';

/** Whether the focus shows: as a ring, on a control or on the part that stands for its hidden input, or as a field's frame. */
function focusShows(page: Page) {
  return page.evaluate(() => {
    const focused = document.activeElement as HTMLElement;
    const frame = focused.closest('.MuiInputBase-root')?.querySelector('fieldset');
    if (frame) return getComputedStyle(frame).borderTopWidth === '2px';
    const { outlineStyle, outlineWidth } = getComputedStyle(focused.closest('.Mui-focusVisible') ?? focused);
    return outlineStyle !== 'none' && outlineWidth !== '0px';
  });
}

/** Tabs to a control, and checks at each stop on the way that the focus shows. */
async function tabTo(page: Page, control: Locator) {
  await expect(control).toBeAttached();
  for (let stops = 0; stops < 80; stops++) {
    if (await control.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press('Tab');
    const stop = await page.evaluate(() => document.activeElement?.outerHTML.slice(0, 300));
    await expect.poll(() => focusShows(page), { message: `the focus shows on ${stop}` }).toBe(true);
  }
  throw new Error(`Tab never reaches ${String(control)}`);
}

test('a form, the grid, a row’s menu and a dialog all work without a mouse @heavy', async ({
  page,
  company,
}) => {
  const { box, button, row, dialog } = backOffice(page);
  const { keyboard } = page;
  const combobox = (name: string) => page.getByRole('combobox', { name });
  const operator = await company.addMember(3, { name: 'Omar León' });
  const fleet = await company.addFleet({ fleetNumber: 'Norte' });
  await company.addVehicle({ plateNumber: 'ZZZ-9' });
  await enter(page, company, '/vehicle/new');

  async function type(control: Locator, text: string) {
    await tabTo(page, control);
    await keyboard.type(text);
  }
  async function pick(name: string, text: string) {
    await type(combobox(name), text);
    await expect(page.getByRole('option')).toHaveText([new RegExp(text)]);
    await keyboard.press('ArrowDown');
    await keyboard.press('Enter');
  }

  await expect(box('Placa')).toBeFocused();
  await keyboard.type('AAA-1');
  await type(box('Número'), '7');
  await type(box('Año'), '2021');
  await type(combobox('Marca'), 'Hino');
  await type(box('Modelo'), '300');
  await tabTo(page, combobox('Combustible'));
  await keyboard.press('Enter');
  await expect(page.getByRole('option', { name: 'Extra' })).toBeFocused();
  await keyboard.press('d');
  await keyboard.press('Enter');
  await expect(combobox('Combustible').first()).toBeFocused();
  await type(box('Capacidad del tanque'), '80');
  await tabTo(page, page.getByRole('slider'));
  await keyboard.press('End');
  await keyboard.press('ArrowLeft');
  await pick('Flota', 'Norte');
  await tabTo(page, button('Guardar y agregar otro'));
  await keyboard.press('Enter');
  await expect(box('Placa')).toBeFocused();
  await expect(box('Placa')).toHaveValue('');

  await tabTo(page, button('Cancelar'));
  await keyboard.press('Enter');
  await tabTo(page, page.getByRole('link', { name: 'AAA-1' }));
  await keyboard.press('End');
  await keyboard.press('Enter');
  await expect(page.getByRole('menuitem', { name: 'Editar' })).toBeFocused();
  await keyboard.press('ArrowDown');
  expect(await focusShows(page)).toBe(true);
  expect(await seriousViolations(page, '[role=menu]')).toEqual([]);
  await keyboard.press('Enter');
  // Until the dialog has loaded, the picker of that name is the list's filter.
  await expect(button('Guardar', dialog)).toBeVisible();
  await pick('Operadores', 'Omar');
  await tabTo(page, button('Guardar', dialog));
  expect(await seriousViolations(page, '[role=dialog]')).toEqual([]);
  await keyboard.press('Enter');
  await expect(dialog).toHaveCount(0);
  await expect(row('AAA-1').locator(':focus')).toHaveCount(1);
  const [saved] = await company.api.get(`${company.base}/vehicle?q=AAA`);
  expect(saved).toMatchObject({
    ...{ brand: 'Hino', fuelType: 'diesel', fuelGaugePercent: 87.5 },
    ...{ fleetId: fleet.id, operatorIds: [operator.id] },
  });

  await keyboard.press('ArrowDown');
  await keyboard.press('Home');
  await keyboard.press('Space');
  await expect(row('ZZZ-9').getByRole('checkbox')).toBeChecked();
  await keyboard.press('ArrowRight');
  await keyboard.press('ArrowRight');
  expect(await focusShows(page)).toBe(true);
  await keyboard.press('Space');
  await expect(page.getByRole('complementary').getByRole('heading', { name: 'ZZZ-9' })).toBeVisible();
});
