import { randomUUID } from 'node:crypto';
import { expect, type Page } from '@playwright/test';

export const PASSWORD = 'gasolina42';

function identity(name: string) {
  const username = `user-${randomUUID().slice(0, 8)}`;
  return { name, username, email: `${username}@example.com`, password: PASSWORD };
}

/** Signs a person up through the API, and acts as them there, apart from any browser. */
export async function signUp(origin: string, name = 'Ana Paz') {
  const person = identity(name);
  const login: { token?: string } = {};
  async function api(method: string, path: string, body?: object) {
    const response = await fetch(`${origin}/api${path}`, {
      method,
      headers: {
        ...(body && { 'Content-Type': 'application/json' }),
        ...(login.token && { Authorization: `Bearer ${login.token}` }),
      },
      body: body && JSON.stringify(body),
    });
    const answer = await response.json();
    expect(answer, `${method} ${path}`).toMatchObject({ success: true });
    return answer.data;
  }
  await api('POST', '/auth/register', person);
  Object.assign(login, await api('POST', '/auth/login', { username: person.username, password: PASSWORD }));

  async function found(name: string) {
    const details = {
      legalName: `${name} S.A.`,
      taxId: '179001',
      phoneNumber: '022345678',
      address: 'Quito',
    };
    const { id } = await api('POST', '/business', { name, ...details });
    const inside = (method: string, path: string, body?: object) =>
      api(method, `/business/${id}${path}`, body);
    await inside('PUT', '/subscription', { plan: 'pro', period: 'monthly' });
    return {
      id,
      api: inside,
      addFleet: (fleetNumber: string) => inside('POST', '/vehicle/fleet', { fleetNumber }),
      hire: (name: string, role: number) => inside('POST', '/user', { ...identity(name), role }),
    };
  }
  return { ...person, api, found };
}

export const field = (page: Page, label: string) => page.getByLabel(new RegExp(`^${label}(\\s\\*)?$`));
export const press = (scope, name: string) => scope.getByRole('button', { name, exact: true }).click();
export const menuLink = (page: Page, name: string) =>
  page.getByRole('navigation', { name: 'Menú principal' }).getByRole('link', { name, exact: true });

/** Fills in the login page that is on screen. */
export async function logIn(page: Page, username: string, password = PASSWORD) {
  await field(page, 'Usuario o correo').fill(username);
  await field(page, 'Contraseña').fill(password);
  await press(page, 'Iniciar sesión');
}

/** Follows a link that needs a login, and waits until the page hears its business's changes. */
export async function enter(page: Page, username: string, link: string) {
  const joined = new Promise((resolve) =>
    page.on('websocket', (socket) =>
      socket.on('framereceived', ({ payload }) => /^43\d+\[/.test(String(payload)) && resolve(true)),
    ),
  );
  await page.goto(link);
  await logIn(page, username);
  await joined;
}
