import { once } from 'node:events';
import { simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';
import { afterAll, expect, test } from 'vitest';
import { MINUTE } from '@/domain/calendar';
import { createCompany, signUp } from '@tests/support/company';
import { startServer } from '@tests/support/server';

let isDown = false;
const received = [];
const smtp = new SMTPServer({
  authOptional: true,
  disabledCommands: ['STARTTLS'],
  async onData(stream, _session, done) {
    received.push(await simpleParser(stream));
    done(isDown ? Object.assign(new Error('Try later'), { responseCode: 451 }) : null);
  },
});
await once(smtp.listen(0, '127.0.0.1'), 'listening');
afterAll(() => void smtp.close());

const { origin, anonymous, services, clock, db } = await startServer({
  SMTP_URL: `smtp://127.0.0.1:${smtp.server.address().port}`,
});

async function attempts() {
  await services.queue.drain();
  return received.splice(0);
}

const tokenIn = (mail) => mail.map(({ text }) => /reset-password\?(\S+)/.exec(text)?.[1]).find(Boolean);

test('mail that the mail server turns away goes later, and no token waits in the table', async () => {
  const [{ api, base }, guest] = [await createCompany(origin), await signUp(origin)];
  await attempts();
  isDown = true;
  await api.post(`${base}/invitation`, { login: guest.email, role: 3 });
  await anonymous.post('/auth/forgot-password', { email: guest.email });
  const refused = await attempts();
  const waiting = await db.selectFrom('queuedJobs').selectAll().execute();
  expect(waiting.map(({ error }) => error)).toEqual(Array(2).fill(expect.stringContaining('Try later')));
  expect(JSON.stringify(waiting)).not.toContain(tokenIn(refused));

  isDown = false;
  expect(await attempts()).toEqual([]);
  clock.advance(MINUTE);
  const delivered = await attempts();
  expect(delivered.map(({ to }) => to.text)).toEqual([guest.email, guest.email]);
  expect(await anonymous.post('/auth/verify-token', { token: tokenIn(delivered) })).toBe(true);
  expect(await db.selectFrom('queuedJobs').selectAll().execute()).toEqual([]);
});
