import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { Webhook } from 'standardwebhooks';
import { backOffice, enter, expect, test } from './back-office';

test.use({ settings: { WEBHOOK_PRIVATE: 'on' } });

test('an administrator adds a webhook, tests it, and sends a failed delivery again @heavy', async ({
  page,
  company,
}) => {
  const requests = [];
  const receiver = createServer(async (request, response) => {
    requests.push([await text(request), request.headers]);
    response.writeHead(requests.length > 1 ? 204 : 503).end();
  });
  await new Promise((resolve) => receiver.listen(0, '127.0.0.1', resolve));
  const { box, button, confirm, panel } = backOffice(page);

  await enter(page, company, company.base);
  await page.getByRole('link', { name: 'Administrar webhooks' }).click();
  await page.getByRole('link', { name: 'Nuevo webhook' }).first().click();
  await box('Dirección (URL)').fill(`http://127.0.0.1:${receiver.address().port}/hook`);
  await button('Guardar').click();
  await expect(page.getByText('Falta completar «Eventos».')).toBeVisible();
  await page.getByRole('group', { name: 'Vehículos' }).getByLabel('Al crear').check();
  await button('Guardar').click();
  const secret = await box('Secreto').inputValue();
  await confirm('Listo');

  await button('Enviar una prueba').click();
  const deliveries = panel('Entregas').getByRole('listitem');
  await expect(deliveries).toContainText([/Fallida.*estado 503/]);
  await button('Reenviar').click();
  await expect(deliveries).toContainText([/Entregada.*2 intentos/]);
  const { id } = await company.addVehicle();
  await expect(deliveries).toContainText([/Entregada\s*vehicles\.created/, /webhooks\.test/]);
  expect(new Webhook(secret).verify(...requests[2])).toMatchObject({ data: { id } });
  await expect(page.getByText(secret)).toHaveCount(0);
  receiver.close();
});
