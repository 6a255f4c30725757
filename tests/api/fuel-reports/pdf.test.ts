import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { get } from 'node:http';
import { expect, test } from 'vitest';
import { MOST_PDF_LOGS } from '@/domain/fuel/report';
import { fuelLogs } from '@/resources/fuel-logs';
import { insertColumns } from '@server/crud/columns';
import { transact } from '@server/crud/work';
import { callerFor } from '@server/demo/stage';
import { createCompany, signUp } from '@tests/support/company';
import { photo } from '@tests/support/photos';
import { pdfPages, requirePdfReader } from '@tests/support/report-files';
import { startServer } from '@tests/support/server';
import { csvRows } from '@tests/support/sheets';
import { connect } from '@tests/support/socket';

const { origin, db, services, anonymous } = await startServer();
const MARCH = 'startDate=2024-03-01&endDate=2024-03-31';

/** A company with so many fills of 40 l for 50.00 in March. All but the first are copies, stored in bulk. */
async function companyWith(fills: number, business = {}, vehicle = {}) {
  const company = await createCompany(origin, { owner: await signUp(origin, { language: 'en' }), business });
  const { id } = await company.addFill(await company.addVehicle(vehicle), 1000, 40, {
    occurredAt: '2024-03-05T18:00:00Z',
  });
  const stored = await db.selectFrom('fuelLogs').selectAll().where('id', '=', id).executeTakeFirstOrThrow();
  const copies = Array.from({ length: fills - 1 }, () => ({ ...stored, id: randomUUID() }));
  await transact(await callerFor(services, company.owner.id, company.business.id), (work) =>
    insertColumns(work, fuelLogs, copies),
  );
  const pdf = async (query = MARCH) =>
    (await company.api.send('GET', `${company.base}/report/fuel/pdf?${query}`)).bytes;
  return { ...company, pdf };
}

test.for([
  ['es', 'Reporte de combustible', 'Marzo de 2024', '4.000,00 USD', 'Responsable', 'Página 2 de 3'],
  ['en', 'Fuel report', 'March 2024', '4,000.00 USD', 'Responsible', 'Page 2 of 3'],
  ['zh', '燃油报表', '2024年3月', '4,000.00 USD', '负责人', '第 2 页，共 3 页'],
  ['it', 'Report carburante', 'Marzo 2024', '4.000,00 USD', 'Responsabile', 'Pagina 2 di 3'],
])('in %s it has the name, logo, period, totals, headers and page numbers', async (words, { skip }) => {
  requirePdfReader(skip);
  const [language, title, period, cost, header, number] = words;
  const company = await companyWith(
    80,
    { name: '华南运输 Peñón', image: await photo() },
    { plateNumber: '粤B12345' },
  );
  await company.api.put('/account', { preferences: { language } });
  const pdf = await company.pdf();
  const pages = pdfPages(pdf);
  for (const text of ['华南运输 Peñón', title, period, cost]) expect(pages[0]).toContain(text);
  expect(pages[1]).toContain(number);
  for (const page of pages.slice(1)) expect(page).toContain(header);
  expect(pages.join('').match(/粤B12345/g)).toHaveLength(81);
  expect(pages.join('')).not.toContain('□');
  expect(pdf.toString('latin1')).toContain('/DCTDecode');
});

test('it has the initials of the screen, and heads its logs with their name, not their count’s', async ({
  skip,
}) => {
  requirePdfReader(skip);
  const company = await companyWith(1, { name: 'Rutas del Litoral' });
  await company.api.put('/account', { preferences: { language: 'zh' } });
  const text = pdfPages(await company.pdf()).join('');
  expect(text).toMatch(/\bRL\b/);
  expect(text).toContain('记录明细');
  expect(text.match(/记录数/g)).toHaveLength(1);
});

test('a character that the font lacks loses its accent or shows as a box, and nothing after it is lost', async ({
  skip,
}) => {
  requirePdfReader(skip);
  const [page] = pdfPages(
    await (await companyWith(1, { name: 'Łódź Kovač 한 🚚 (Sur)', currency: 'PYG' })).pdf(),
  );
  expect(page).toContain('Lódz Kovac □ □ (Sur)');
  expect(page).toContain('□ stands for a character');
  expect(page).toContain('50 PYG');
  expect(page).toContain('kg CO2');
});

test("it is dated as asked, on the business's clock, and says when it has no logs", async ({ skip }) => {
  requirePdfReader(skip);
  const { pdf } = await companyWith(1, { timeZone: 'America/Guayaquil' });
  const [empty] = pdfPages(await pdf('startDate=2024-04-01&generationDate=2024-05-01T03:00:00Z'));
  expect(empty).toContain('Generated on Apr 30, 2024');
  expect(empty).toContain('No logs for this report');
  expect(pdfPages(await pdf('generationDate=2024-05-01'))[0]).toContain('Generated on May 1, 2024');
});

test('past its limit it keeps to the summary and says so, while CSV has every log', async ({ skip }) => {
  requirePdfReader(skip);
  const { pdf, api, base } = await companyWith(MOST_PDF_LOGS + 1);
  const pages = pdfPages(await pdf());
  expect(pages).toHaveLength(1);
  expect(pages[0]).toContain(
    'This report has 3,001 logs. With more than 3,000, the PDF keeps to the summary',
  );
  expect(pages[0]).toContain('150,050.00 USD');
  expect(csvRows((await api.send('GET', `${base}/report/fuel/csv`)).bytes)).toHaveLength(3001);
});

test('while a long one is drawn it tells its progress, others are answered, and it can be abandoned', async () => {
  const { pdf, api, base, owner } = await companyWith(MOST_PDF_LOGS);
  const { socket } = await connect(origin, owner);
  await socket.emitWithAck('joinGeneral', { sessionId: owner.sessionId });
  const progress = new Promise((resolve) => socket.once('notification', resolve));
  const url = `${origin}/api${base}/report/fuel/pdf?progressId=long`;
  const abandoned = get(url, { headers: api.headers, agent: false });

  expect(await progress).toEqual({ code: 'downloadProgress', progressId: 'long', fraction: 0.01 });
  expect((await anonymous.send('GET', '/health')).status).toBe(200);
  const [unanswered] = await once(abandoned.destroy(), 'error');
  expect(unanswered.message).toBe('socket hang up');
  expect((await pdf('startDate=2024-04-01')).subarray(0, 5).toString()).toBe('%PDF-');
});
