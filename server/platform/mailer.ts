import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import type { FastifyBaseLogger } from 'fastify';
import { writeDurably } from './durable-file';
import { ESCAPING_ADVICE, publicUrl, type Settings } from './settings';
import { codeOf, messageOf } from './startup-error';

/** Every mail has this one shape. All of it is plain text, which the mailer escapes. */
export interface Letter {
  to: string;
  subject: string;
  paragraphs: string[];
  /** `path` is inside the app. */
  link: { text: string; path: string };
  footer: string;
}

export interface Mailer {
  send(letter: Letter): Promise<void>;
  /** Composes and sends after the answer, so that neither its time nor its failure tells the caller anything. */
  sendLater(compose: () => Promise<Letter | undefined>): void;
  /** Resolves when nothing is left to send. */
  idle(): Promise<void>;
}

function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

function render({ paragraphs, link, footer }: Letter, origin: string): { text: string; html: string } {
  const url = origin + link.path;
  const button = 'display:inline-block;padding:10px 18px;border-radius:8px;background:#1b2430;color:#fff';
  return {
    text: [...paragraphs, url, footer].join('\n\n'),
    html: [
      '<div style="font:16px/1.5 system-ui,sans-serif;max-width:520px">',
      ...paragraphs.map((paragraph) => `<p>${escapeHtml(paragraph)}</p>`),
      `<p><a href="${escapeHtml(url)}" style="${button};text-decoration:none">${escapeHtml(link.text)}</a></p>`,
      `<p style="color:#5b6573;font-size:14px">${escapeHtml(footer)}</p>`,
      '</div>',
    ].join('\n'),
  };
}

export function createMailer(settings: Settings, log: FastifyBaseLogger): Mailer {
  const pending = new Set<Promise<void>>();

  async function send(letter: Letter): Promise<void> {
    const { createTransport } = await import('nodemailer');
    const origin = publicUrl(settings);
    const message = {
      from: settings.MAIL_FROM ?? `Tanqueo <no-reply@${new URL(origin).hostname}>`,
      to: { name: '', address: letter.to },
      subject: letter.subject,
      ...render(letter, origin),
    };
    if (settings.SMTP_URL) {
      await createTransport(settings.SMTP_URL)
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

  return {
    send,
    sendLater(compose) {
      const sending = compose()
        .then((letter) => letter && send(letter))
        .catch((error: unknown) => log.error({ err: error }, 'A mail could not be sent'))
        .finally(() => pending.delete(sending));
      pending.add(sending);
    },
    async idle() {
      await Promise.all(pending);
    },
  };
}
