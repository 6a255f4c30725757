import type { Page } from '@playwright/test';
import { LANGUAGES } from '@/domain/preferences';
import { resources } from '@/resources/registry';
import { routeOf } from '@/schema/resource';
import type { Company } from '@tests/support/company';
import { backOffice, enter, expect, test } from './back-office';
import { throughVite } from './through-vite';

const { translateIn } = await throughVite('/server/platform/translator.ts');

test.use({ viewport: { width: 1280, height: 800 } });

/** Rows as wide as real ones get: long names, six-figure readings, and every chip. */
async function furnish(company: Company) {
  const { api, base } = company;
  const supervisor = await company.addMember(2, {
    name: 'Maximiliano Echeverría',
    email: 'm.echeverria@transportes.example',
  });
  const operator = await company.addMember(3, { name: 'María Fernanda Villavicencio' });
  const fleet = await company.addFleet({
    fleetNumber: 'Reparto Costa Norte',
    supervisorIds: [supervisor.id],
  });
  const vehicle = await company.addVehicle({
    plateNumber: 'GWM-4821',
    vehicleNumber: 'Camión 12',
    brand: 'Volkswagen',
    model: 'Delivery 9.170',
    mileage: 248_000,
    fleetId: fleet.id,
    operatorIds: [operator.id],
  });
  const vehicleId = vehicle.id;
  await api.post(`${base}/custom-field`, {
    resource: 'fleets',
    label: 'Zona',
    kind: 'choice',
    options: ['Costa', 'Sierra'],
  });
  await api.post(`${base}/webhook`, { url: 'https://erp.example/fuel', events: ['stations.deleted'] });
  await api.post(`${base}/import/vehicles`, { file: new File(['Plate,Number\nPBC-1094,7'], 'vans.csv') });
  for (const [index, amount] of [40, 40.125, 70].entries()) {
    const occurredAt = new Date(Date.now() - (2 - index) * 5 * 3_600_000).toISOString();
    await company.addFill(vehicle, 248_210 + 400 * index, amount, {
      occurredAt,
      responsibleId: operator.id,
      station: 'Petroecuador Vía a la Costa',
    });
  }
  const fitted = { fittedOn: '2024-09-28', fittedMileage: 200_000, cost: 1250.5 };
  await api.post(`${base}/tire`, {
    vehicleId,
    brand: 'Bridgestone',
    position: 'Trasera izquierda',
    ...fitted,
  });
  await api.post(`${base}/oil-change`, {
    vehicleId,
    changedOn: '2024-09-28',
    mileage: 244_200,
    oilType: '15W-40 semisintético',
    cost: 185.5,
    intervalDistance: 5000,
    intervalMonths: 120,
  });
  await api.post(`${base}/budget`, { amount: 12_500.5, startMonth: '2024-09', fleetId: fleet.id });
  const limits = { dueOn: '2024-09-28', dueMileage: 250_000 };
  const service = await api.post(`${base}/reminder`, {
    vehicleId,
    kind: 'service',
    title: 'Frenos y suspensión',
    ...limits,
  });
  await api.post(`${base}/reminder/${service.id}/done`, { doneOn: '2024-09-28', cost: 1250.5 });
  await api.post(`${base}/reminder`, { userId: operator.id, kind: 'licence', dueOn: '2024-09-28' });
  const station = await api.post(`${base}/station`, {
    name: 'Estación de Servicio Los Granados',
    taxId: '1790012345001',
    address: 'Av. de los Granados y Eloy Alfaro',
  });
  const card = await api.post(`${base}/card`, {
    number: '482913',
    provider: 'Petrocomercial',
    vehicleId,
    userId: operator.id,
  });
  await api.post(`${base}/charge`, {
    ...{ occurredAt: '2024-09-28T17:45:00Z', vehicleId, cardId: card.id, stationId: station.id },
    ...{ fuelType: 'diesel', fuelAmount: 140.125, total: 1250.5, documentNumber: '001-002-000000107' },
  });
}

/** The cells and headers with a text or a chip that leaves them, or that anything inside them cuts short. */
function clipped(page: Page) {
  return page.locator('[role=gridcell], [role=columnheader]').evaluateAll((cells) =>
    cells.flatMap((cell) => {
      const texts = document.createTreeWalker(cell, NodeFilter.SHOW_TEXT);
      while (texts.nextNode()) {
        const range = document.createRange();
        range.selectNode(texts.currentNode);
        const text = range.getBoundingClientRect();
        for (let box = texts.currentNode.parentElement; box && cell.contains(box); box = box.parentElement) {
          if (box !== cell && getComputedStyle(box).overflowX === 'visible') continue;
          const { left, right, top, bottom } = box.getBoundingClientRect();
          const isCut =
            text.left < left - 1 || text.right > right + 1 || text.top < top - 2 || text.bottom > bottom + 2;
          if (text.width > 0 && isCut) return [cell.textContent];
        }
      }
      return [];
    }),
  );
}

const scrollsBy = (page: Page) =>
  page.locator('.MuiDataGrid-virtualScroller').evaluate((rows) => rows.scrollWidth - rows.clientWidth);

test('at 1280 px no grid clips a cell or a header in any language, and a row’s menu is in reach @heavy', async ({
  page,
  company,
}) => {
  test.slow();
  await furnish(company);
  await enter(page, company, '/fuel');
  const { rows } = backOffice(page);
  const menu = rows.first().locator('[data-field=_actions] button');
  await expect(rows).toHaveCount(3);

  for (const language of LANGUAGES) {
    await company.api.put('/account', { preferences: { language } });
    await page.goto('/profile');
    await expect(page.locator('html')).toHaveAttribute('lang', language);
    for (const resource of resources.filter(({ root, page }) => !root && !page.embedded)) {
      await page.evaluate((path) => {
        history.pushState(null, '', path);
        dispatchEvent(new PopStateEvent('popstate'));
      }, routeOf(resource));
      await expect(
        page.getByRole('grid', { name: translateIn(language)([`resources.${resource.name}.many`]) }),
      ).toBeVisible();
      // The last cell to load.
      if (resource.name === 'vehicles')
        await expect(page.locator('[data-field=oil] .MuiChip-root').first()).toBeVisible();
      await expect(menu).toBeInViewport({ ratio: 1 });
      const found = async () => ({ clipped: await clipped(page), scrollsBy: await scrollsBy(page) });
      await expect.poll(found, `${resource.name}, ${language}`).toEqual({ clipped: [], scrollsBy: 0 });
    }
  }

  // With every column, the rows scroll under their menu.
  await page.goto('/fuel');
  await backOffice(page)
    .button(translateIn(LANGUAGES.at(-1))(['crud.list.view']))
    .click();
  const hidden = page.getByRole('dialog').getByRole('checkbox', { checked: false });
  for (let added = 0; added < 6; added++) await hidden.first().click();
  await page.keyboard.press('Escape');
  await expect.poll(() => scrollsBy(page)).toBeGreaterThan(100);
  await expect(menu).toBeInViewport({ ratio: 1 });
  await expect.poll(() => clipped(page)).toEqual([]);
});
