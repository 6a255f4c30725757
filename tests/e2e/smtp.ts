import { startSmtp } from '@tests/support/smtp';
import { test } from './fixtures';

/** A test whose server sends its mail to a real SMTP server on loopback. */
export const testWithMail = test.extend<{ smtp }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  smtp: async ({}, use) => {
    const smtp = await startSmtp();
    await use(smtp);
    await smtp.close();
  },
  settings: ({ smtp }, use) => use({ SMTP_URL: smtp.url, MAIL_FROM: 'tanqueo@example.com' }),
});
