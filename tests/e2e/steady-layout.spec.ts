import { backOffice, enter, expect, test } from './back-office';

/** Notes where the panel of fields, or its tab, stands in every frame. */
function trackFieldsPanel() {
  const tops = new Set<number>();
  const look = () => {
    const title = [...document.querySelectorAll('h2, [role=tab]')].find(
      ({ textContent }) => textContent === 'Datos',
    );
    if (title?.checkVisibility()) tops.add(Math.round(title.getBoundingClientRect().top));
    requestAnimationFrame(look);
  };
  look();
  Object.assign(window, { tops });
}

test('panels that load late do not push down the rest of a row’s page @heavy', async ({ page, company }) => {
  const vehicle = await company.addVehicle();
  // The second fill is more than the tank holds, so its page has flags.
  for (const [index, amount] of [40, 70].entries()) {
    const occurredAt = new Date(Date.now() - (1 - index) * 5 * 3_600_000).toISOString();
    await company.addFill(vehicle, 11_000 + 400 * index, amount, { occurredAt });
  }
  const [log] = await company.api.get(`${company.base}/vehicle/fuel-log`);
  await enter(page, company, '/vehicle');
  await expect(backOffice(page).rows).toHaveCount(1);
  await page.addInitScript(trackFieldsPanel);
  await page.route(/(state|flags)-panel-|withTotals|summary$/, (route) =>
    setTimeout(() => route.continue(), 600),
  );

  for (const [path, late] of [
    [`/vehicle/${vehicle.id}`, page.getByRole('img', { name: /^Rendimiento/ })],
    [`/fuel/${log.id}`, backOffice(page).panel('Alertas')],
  ] as const) {
    await page.goto(path);
    await expect(late).toBeVisible();
    await page.evaluate(() => new Promise(requestAnimationFrame));
    expect.soft(await page.evaluate('[...tops]'), path).toHaveLength(1);
  }
});

/** Notes each number of inputs that the page's form shows. */
function trackInputs() {
  const counts = new Set<number>();
  const look = () => {
    const form = document.querySelector('main form');
    if (form?.checkVisibility()) counts.add(form.querySelectorAll('input, select, textarea').length);
    requestAnimationFrame(look);
  };
  look();
  Object.assign(window, { counts });
}

test('a form comes with all its inputs, and stays when it gains one @heavy', async ({ page, company }) => {
  const { choose, field, rows } = backOffice(page);
  const vehicle = await company.addVehicle();
  await enter(page, company, '/vehicle');
  await expect(rows).toHaveCount(1);
  await page.addInitScript(trackInputs);
  await page.route(/\/(inputs|\w+-input|events)-[\w-]+\.js$/, (route) =>
    setTimeout(() => route.continue(), 600),
  );

  for (const path of ['/user/new', `/vehicle/${vehicle.id}/edit`, '/webhook/new', '/custom-field/new']) {
    await page.goto(path);
    await expect(page.locator('main form')).toBeVisible();
    await expect(page.locator('main form div:not([class]):empty')).toHaveCount(0);
    await page.evaluate(() => new Promise(requestAnimationFrame));
    expect.soft(await page.evaluate('[...counts]'), path).toHaveLength(1);
  }
  await expect(page.locator('main form :focus')).toHaveCount(1);
  await choose('Tipo', 'Lista de opciones');
  await expect(field('Opciones')).toBeVisible();
  await expect(page.getByRole('combobox', { name: 'Tipo' })).toBeFocused();
});

test('a click reaches a control that moves while it is pressed, but not one that the mouse leaves @heavy', async ({
  page,
}) => {
  await page.goto('/login');
  const link = page.getByRole('link', { name: /Olvidaste/ });
  const button = backOffice(page).button('Iniciar sesión');
  const missing = page.locator('[aria-invalid=true]');
  await button.hover();
  await page.mouse.down();
  await page.mouse.move(5, 5, { steps: 3 });
  await page.mouse.up();
  await page.evaluate(() => new Promise(requestAnimationFrame));
  await expect(missing).toHaveCount(0);
  await button.click();
  await expect(missing).not.toHaveCount(0);

  await link.hover();
  await page.mouse.down();
  await link.evaluate(({ style }) => void Object.assign(style, { position: 'relative', top: '200px' }));
  await page.mouse.up();
  await expect(page).toHaveURL('/forgot-password');
});
