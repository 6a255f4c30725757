import { simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';

/** A real SMTP server on loopback. While it `isDown`, it turns every connection away. */
export async function startSmtp() {
  const server = new SMTPServer({
    disabledCommands: ['AUTH', 'STARTTLS'],
    disableReverseLookup: true,
    closeTimeout: 100,
    onConnect: (_session, done) => done(smtp.isDown ? new Error('Come back later') : undefined),
    onData: (stream, _session, done) =>
      simpleParser(stream).then((message) => {
        smtp.received.push(message);
        done();
      }, done),
  });
  // A server that is killed while it sends leaves a broken connection.
  server.on('error', () => {});
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const smtp = {
    url: `smtp://127.0.0.1:${server.server.address().port}`,
    received: [],
    isDown: false,
    close: () => new Promise((resolve) => server.close(resolve)),
  };
  return smtp;
}
