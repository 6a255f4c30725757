import { signUp } from '@tests/support/company';
import { backOffice, enter, expect, test } from './back-office';

test('an administrator adds a supervisor, gives them a fleet, and invites an account @heavy', async ({
  page,
  company,
}) => {
  const { box, button, choose, pick, panel, confirm, act, row, dialog } = backOffice(page);
  const toggle = (name: string) => page.getByRole('switch', { name, exact: true });
  await company.addVehicle({ plateNumber: 'AAA-1' });
  await enter(page, company, '/vehicle/fleet/new');
  await box('Número de flota').fill('Norte');
  await pick('Vehículos', 'AAA-1');
  await button('Guardar').click();
  await expect(panel('Vehículos')).toContainText('AAA-1');

  await page.goto('/user/new');
  await box('Nombre').fill('Marco Villacís');
  await box('Nombre de usuario').fill('marco');
  await box('Contraseña').fill('corta');
  await page.getByLabel('Idioma').selectOption('Italiano');
  await choose('Rol', 'Operador');
  await expect(toggle('Combustible')).toBeChecked();
  await expect(toggle('Reportes')).toHaveCount(0);
  await choose('Rol', 'Supervisor');
  await toggle('Reportes').uncheck();
  await toggle('Identificar por código QR').uncheck();
  await toggle('Identificar por placa').uncheck();
  await button('Guardar').click();
  await expect(box('Contraseña')).toBeFocused();
  await box('Contraseña').fill('larga y con 1');
  await button('Guardar').click();
  await expect(toggle('Identificar por placa')).toHaveAccessibleDescription(/^Deja activo/);
  await toggle('Identificar por placa').check();
  await button('Guardar').click();
  await expect(page.getByText('Usuario creado')).toBeVisible();
  await expect(panel('Datos')).toContainText('Vehículos');
  await expect(panel('Datos')).toContainText('IdiomaItaliano');
  await expect(panel('Datos')).not.toContainText('Reportes');

  await button('Asignar', panel('Flotas')).click();
  await pick('Flotas', 'Norte');
  await confirm('Guardar');
  await expect(panel('Flotas').getByRole('link', { name: 'Norte' })).toBeVisible();
  await button('Editar').click();
  await box('Contraseña').fill('otra clave 2');
  await toggle('Reportes').check();
  await button('Guardar').click();
  await expect(panel('Historial')).toContainText(/Contraseña:se cambió.*Módulos:Reportes \(Sí\)/);

  await page.goto('/user');
  await act('Marco Villacís', 'Eliminar');
  await confirm('Eliminar');
  await expect(row('Marco Villacís')).toHaveCount(0);

  const guest = await signUp(company.api.origin);
  await button('Invitar').click();
  await box('Usuario o correo').fill('nadie-con-este-nombre');
  await button('Invitar', dialog).click();
  await expect(box('Usuario o correo')).toHaveAccessibleDescription(/^Nadie se ha registrado/);
  await box('Usuario o correo').fill(guest.username);
  await confirm('Invitar');
  await expect(panel('Invitaciones pendientes')).toContainText(guest.username);
  await button('Retirar').click();
  await expect(panel('Invitaciones pendientes')).toHaveCount(0);

  await row('Propietario').getByRole('link').click();
  await button('Editar').click();
  await expect(box('Nombre')).toBeDisabled();
  await expect(box('Nombre')).toHaveAccessibleDescription('Solo su titular lo cambia, desde su perfil.');
});

test('a supervisor sees their own fleet, assigns its operators and corrects its logs @heavy', async ({
  page,
  company,
}) => {
  const { box, button, pick, panel, confirm, select, rows } = backOffice(page);
  const supervisor = await company.addMember(2, { name: 'Marco Villacís' });
  await company.addMember(3, { name: 'Luis Paredes' });
  const fleet = await company.addFleet({ fleetNumber: 'Norte', supervisorIds: [supervisor.id] });
  await company.addFill(await company.addVehicle({ plateNumber: 'AAA-1', fleetId: fleet.id }), 1000);
  const other = await company.addVehicle({ plateNumber: 'ZZZ-9' });
  await enter(page, company, '/vehicle', supervisor);

  await expect(rows).toHaveText([/AAA-1/]);
  await expect(page.getByRole('link', { name: 'Nuevo vehículo' })).toHaveCount(0);
  await button('Acciones: AAA-1').click();
  await expect(page.getByRole('menuitem')).toHaveText(['Asignar operadores']);
  await page.getByRole('menuitem').click();
  await page.getByRole('dialog').waitFor();
  await pick('Operadores', 'Luis Paredes');
  await confirm('Guardar');
  await rows.filter({ hasText: 'Luis Paredes' }).getByRole('link').first().click();

  await panel('Combustible').getByRole('link', { name: 'Ver todo (1)' }).click();
  await expect(page).toHaveURL(/\/fuel\?vehicleId=/);
  await expect(rows).toHaveText([/AAA-1/]);
  await select('AAA-1');
  await button('Asignar: Responsable').click();
  await box('Motivo de la corrección').fill('Cargó Luis');
  await pick('Responsable', 'Luis Paredes');
  await confirm('Asignar');
  await rows.filter({ hasText: 'Luis Paredes' }).getByRole('link').first().click();
  await expect(panel('Historial')).toContainText(
    /Marco Villacís.*Motivo: Cargó Luis.*Responsable:.*Luis Paredes/,
  );

  await page.goto('/user');
  await expect(rows).toHaveText([/Luis ParedesOperador$/]);
  await page.goto(`/vehicle/${other.id}`);
  await expect(page.getByRole('heading', { name: 'Página no encontrada' })).toBeVisible();
});

test('the vehicle form offers the fuel types that the server lists @heavy', async ({ page, company }) => {
  const listed = page.waitForResponse('**/api/auth/fuel-type');
  await enter(page, company, '/vehicle/new');
  const { data } = await (await listed).json();
  await page.getByRole('combobox', { name: /combustible/i }).click();
  await expect(page.getByRole('option')).toHaveCount(data.length);
});
