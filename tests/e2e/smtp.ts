import { simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';
import { test } from './fixtures';

/** A test whose server sends its mail to a real SMTP server on loopback. */
export const testWithMail = test.extend<{ smtp }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  smtp: async ({}, use) => {
    const received = [];
    const smtp = new SMTPServer({
      disabledCommands: ['AUTH', 'STARTTLS'],
      disableReverseLookup: true,
      closeTimeout: 100,
      onData: (stream, _session, done) =>
        simpleParser(stream).then((message) => {
          received.push(message);
          done();
        }, done),
    });
    await new Promise((resolve) => smtp.listen(0, '127.0.0.1', resolve));
    await use({ url: `smtp://127.0.0.1:${smtp.server.address().port}`, received });
    await new Promise((resolve) => smtp.close(resolve));
  },
  settings: ({ smtp }, use) => use({ SMTP_URL: smtp.url, MAIL_FROM: 'tanqueo@example.com' }),
});
