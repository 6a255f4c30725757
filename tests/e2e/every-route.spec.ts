import type { Page } from '@playwright/test';
import type { PageEntry } from '@/client/page-entry';
import { resources } from '@/resources/registry';
import { routeOf } from '@/schema/resource';
import type { Company } from '@tests/support/company';
import { seriousViolations } from './axe';
import { enter, expect, test } from './back-office';
import { throughVite } from './through-vite';

const { es } = await throughVite('/locales/es/index.ts');
const DESK = { width: 1440, height: 900 };
const PHONE = { width: 360, height: 740 };
const TIME_FOR_A_SCREEN = 15_000;
const RAW_KEY = new RegExp(`\\b(${Object.keys(es).join('|')})\\.[a-z][\\w.-]+|{{\\w+`, 'g');

async function readRouteTable(): Promise<PageEntry[]> {
  return (await throughVite('/src/app/route-table.ts')).routeTable;
}

/** Gives every screen something to show, and answers with the value of each route's parameter. */
async function furnish(company: Company) {
  const { api, base } = company;
  const supervisor = await company.addMember(2, { name: 'Sara Paz', email: 'sara.paz@transportes.example' });
  const operator = await company.addMember(3);
  const fleet = await company.addFleet({ supervisorIds: [supervisor.id] });
  const vehicle = await company.addVehicle({ fleetId: fleet.id, operatorIds: [operator.id] });
  const vehicleId = vehicle.id;
  await api.post(`${base}/custom-field`, {
    resource: 'fleets',
    label: 'Zona',
    kind: 'choice',
    options: ['Costa', 'Sierra'],
  });
  await api.post(`${base}/webhook`, { url: 'https://erp.example/fuel', events: ['stations.deleted'] });
  // The last fill is more than the tank holds, so there is something to review.
  for (const [index, amount] of [40, 40, 70].entries()) {
    const occurredAt = new Date(Date.now() - (2 - index) * 5 * 3_600_000).toISOString();
    await company.addFill(vehicle, 11_000 + 400 * index, amount, { occurredAt });
  }
  const tire = {
    brand: 'Michelin',
    position: 'Delantera',
    fittedOn: '2024-01-10',
    fittedMileage: 0,
    cost: 120,
  };
  await api.post(`${base}/tire`, { ...tire, vehicleId });
  const oil = { changedOn: '2024-01-10', mileage: 0, oilType: '15W-40', intervalDistance: 5000 };
  await api.post(`${base}/oil-change`, { ...oil, vehicleId });
  await api.post(`${base}/budget`, { amount: 900, startMonth: '2024-01', fleetId: fleet.id });
  await api.post(`${base}/reminder`, { vehicleId, kind: 'insurance', dueOn: '2024-01-10', repeatMonths: 12 });
  const station = await api.post(`${base}/station`, { name: 'Norte' });
  const card = await api.post(`${base}/card`, { number: '482913', vehicleId });
  const paid = { fuelType: 'diesel', fuelAmount: 20, total: 31.5, cardId: card.id, stationId: station.id };
  await api.post(`${base}/charge`, { ...paid, occurredAt: new Date(Date.now() - 60_000).toISOString() });
  const [label] = await api.post(`${base}/label`, { vehicleIds: [vehicleId] });

  const values: Record<string, string> = { '/q': label.token, '/business': company.business.id };
  for (const resource of resources.filter(({ root, page }) => !root && !page.embedded)) {
    const [row] = await api.get(`${base}/${resource.path}`);
    values[routeOf(resource)] = row?.id;
  }
  return values;
}

/** Moves as a link of the app does, without a reload. */
async function visit(page: Page, path: string) {
  const before = await page.locator('h1').elementHandle();
  await page.evaluate((to) => {
    history.pushState(null, '', to);
    dispatchEvent(new PopStateEvent('popstate'));
  }, path);
  await before?.waitForElementState('hidden');
}

function watchRequests(page: Page) {
  const pending = new Set<unknown>();
  page.on('request', (request) => request.url().includes('socket.io') || pending.add(request));
  page.on('requestfinished', (request) => pending.delete(request));
  page.on('requestfailed', (request) => pending.delete(request));
  return pending;
}

/** Waits until nothing loads or moves, and the page stays as it is from one look to the next. */
async function settle(page: Page, pending: Set<unknown>) {
  let last = '';
  const isStill = async () => {
    const [now, before] = [
      await page.evaluate(() => {
        const isBusy = document.querySelector(
          '[aria-busy=true], .MuiSkeleton-root, .MuiCircularProgress-indeterminate, .MuiAlert-filled',
        );
        const isReady = document.querySelector('h1') && !isBusy && document.getAnimations().length === 0;
        return isReady ? document.body.innerHTML : '';
      }),
      last,
    ];
    last = pending.size === 0 ? now : '';
    return last !== '' && last === before;
  };
  await expect.poll(isStill, { intervals: [100] }).toBe(true);
}

async function inspect(page: Page, pending: Set<unknown>, route: string) {
  for (const [size, colorScheme] of [
    [DESK, 'light'],
    [DESK, 'dark'],
    [PHONE, 'dark'],
  ] as const) {
    await page.setViewportSize(size);
    await page.emulateMedia({ colorScheme });
    await expect(page.locator('html')).toHaveAttribute('data-theme', colorScheme);
    await settle(page, pending);
    const { words, width } = await page.evaluate(() => ({
      words: [
        document.title,
        document.body.innerText,
        ...[...document.querySelectorAll('[aria-label]')].map(({ ariaLabel }) => ariaLabel),
      ].join('\n'),
      width: document.documentElement.scrollWidth,
    }));
    const found = {
      violations: await seriousViolations(page),
      rawKeys: words.match(RAW_KEY) ?? [],
      overflow: Math.max(0, width - size.width),
    };
    expect
      .soft(found, `${route}, ${colorScheme}, ${size.width} px`)
      .toEqual({ violations: [], rawKeys: [], overflow: 0 });
  }
  await page.setViewportSize(DESK);
}

test('every route passes axe in both themes, shows no raw key, and fits a phone @heavy', async ({
  page,
  company,
}) => {
  const [table, values] = await Promise.all([readRouteTable(), furnish(company)]);
  test.setTimeout(table.length * TIME_FOR_A_SCREEN);
  const pending = watchRequests(page);
  const open = table.filter(({ access }) => access === 'public');
  // Choosing a business leaves the current one, so it comes last.
  const guarded = table
    .filter((entry) => !open.includes(entry))
    .sort((one, other) => Number(one.path === '/business') - Number(other.path === '/business'));
  expect([open.length, guarded.length]).not.toContain(0);

  for (const { path } of open) {
    await page.goto(path);
    await inspect(page, pending, path);
  }

  await enter(page, company, '/profile');
  for (const { path: route } of guarded) {
    const path = route.replace(/^(.*)\/:\w+/, (_match, parent: string) => {
      expect(values[parent], `a row to show at ${route}: add one in furnish`).toBeDefined();
      return `${parent}/${values[parent]}`;
    });
    await visit(page, path);
    await inspect(page, pending, route);
    // A label leads on to the form of its vehicle. Any other redirect would leave a screen unseen.
    const shown = route.startsWith('/q/') ? '/fuel/new' : path;
    await expect.soft(page, route).toHaveURL(({ pathname }) => pathname === shown);
  }
});
