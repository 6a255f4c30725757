import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import type { FastifyBaseLogger } from 'fastify';
import { writeDurably } from './durable-file';
import { renderLetter, type Letter } from './letter';
import { enqueue, type JobWriter, type QueuedJob } from './queue/queued-jobs';
import type { Services } from './services';
import { ESCAPING_ADVICE, publicUrl, type Settings } from './settings';
import { codeOf, messageOf } from './startup-error';

declare module './services' {
  interface Services {
    mailer: Mailer;
  }
}

export interface Mailer {
  /** One attempt, at once. Modules use `sendMail` or `mailJob`, which outlast a mail server that is down. */
  send(letter: Letter): Promise<void>;
}

/** Milliseconds. The library would wait ten minutes for a silent server, and a stop would wait with it. */
const TIMEOUTS = { connectionTimeout: 20_000, greetingTimeout: 30_000, socketTimeout: 40_000 };

export function createMailer(settings: Settings, log: FastifyBaseLogger): Mailer {
  async function send(letter: Letter): Promise<void> {
    const { createTransport } = await import('nodemailer');
    const origin = publicUrl(settings);
    const message = {
      from: settings.MAIL_FROM ?? `Tanqueo <no-reply@${new URL(origin).hostname}>`,
      to: { name: '', address: letter.to },
      subject: letter.subject,
      ...renderLetter(letter, origin),
      ...(letter.id && { messageId: `<${letter.id}@${new URL(origin).hostname}>` }),
      ...(letter.stop && {
        list: { unsubscribe: origin + letter.stop.postPath },
        headers: { 'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click' },
      }),
    };
    if (settings.SMTP_URL) {
      await createTransport({ ...TIMEOUTS, url: settings.SMTP_URL })
        .sendMail(message)
        .catch((cause: unknown) => {
          if (codeOf(cause) !== 'EAUTH') throw cause;
          throw new Error(
            `The mail server refused the login in SMTP_URL (${messageOf(cause)}). ${ESCAPING_ADVICE}`,
            { cause },
          );
        });
      return;
    }
    const composed = await createTransport({ streamTransport: true, buffer: true }).sendMail(message);
    const file = join(settings.DATA_DIR, 'mail', `${Date.now()}-${randomUUID()}.eml`);
    await writeDurably(file, composed.message as Buffer);
    log.info({ file }, 'SMTP_URL is not set, so the mail was written to a file');
  }

  return { send };
}

/**
 * A job that composes its letter anew for each attempt. A link that holds a token is made here, so that the token is
 * never in the job table. With no letter, nothing is sent.
 */
export function mailJob<Payload>(
  name: string,
  compose: (services: Services, payload: Payload) => Promise<Letter | undefined>,
): QueuedJob<Payload> {
  return {
    name,
    async run(payload, { services }) {
      const letter = await compose(services, payload);
      if (letter) await services.mailer.send(letter);
    },
  };
}

export const letterJob = mailJob<Letter>('letter', async (_services, letter) => letter);

/** Sends a letter that holds no secret, if the writer's transaction commits. */
export async function sendMail(
  writer: JobWriter,
  businessId: string | null,
  letter: Letter | undefined,
): Promise<void> {
  if (letter) await enqueue(writer, letterJob, { businessId, payload: letter });
}
