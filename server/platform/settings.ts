import { isIP } from 'node:net';
import { resolve } from 'node:path';
import * as z from 'zod';
import { StartupError } from './startup-error';

function url(protocol: RegExp, example: string): z.ZodURL {
  return z.url({ protocol, error: `must be a URL such as ${example}` });
}

export const ESCAPING_ADVICE =
  'In a user or password, write # as %23, / as %2F, ? as %3F, @ as %40 and % as %25';

function price(fallback: number): z.ZodDefault<z.ZodPipe<z.ZodString, z.ZodTransform<number, string>>> {
  return z
    .string()
    .regex(/^(?!0+(\.0+)?$)\d{1,6}(\.\d{1,2})?$/, 'must be an amount above zero, such as 9 or 9.50')
    .transform((text) => Number(text))
    .default(fallback);
}

function count(fallback: number): z.ZodDefault<z.ZodPipe<z.ZodString, z.ZodTransform<number, string>>> {
  return z
    .string()
    .regex(/^[1-9]\d{0,8}$/, `must be a whole number above zero, such as ${fallback}`)
    .transform((text) => Number(text))
    .default(fallback);
}

function isProxyList(text: string): boolean {
  return text.split(',').every((entry) => isIP(entry.trim().replace(/\/\d{1,3}$/, '')) !== 0);
}

const SWITCHES: Record<string, boolean> = { off: false, false: false, on: true, true: true };
const HOP_COUNT = /^\d$/;

const environmentSchema = z.object({
  HOST: z.string().default('127.0.0.1'),
  PORT: z
    .string()
    .refine((text) => /^\d{1,5}$/.test(text) && Number(text) <= 65_535, 'must be a number from 0 to 65535')
    .transform(Number)
    .default(3000),
  PUBLIC_URL: url(/^https?$/, 'https://fuel.example.com')
    .pipe(z.string().refine((text) => new URL(text).pathname === '/', 'must have no path'))
    .transform((text) => new URL(text).origin)
    .optional(),
  TRUST_PROXY: z
    .string()
    .refine(
      (text) => Object.hasOwn(SWITCHES, text) || HOP_COUNT.test(text) || isProxyList(text),
      'must be off, the number of proxies in front of the server, or their addresses',
    )
    .transform((text) => SWITCHES[text] ?? (HOP_COUNT.test(text) ? Number(text) : text))
    .default(false),
  DATA_DIR: z
    .string()
    .default('data')
    .transform((path) => resolve(path)),
  DAILY_BACKUPS: z
    .string()
    .regex(/^\d{1,4}$/, 'must be how many to keep, such as 7, or 0 for none')
    .transform(Number)
    .default(7),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, 'must be a URL such as postgres://user:password@host/database')
    .optional(),
  SMTP_URL: url(/^smtps?$/, `smtps://user:password@host:465. ${ESCAPING_ADVICE}`).optional(),
  MAIL_FROM: z.string().includes('@', 'must hold an email address').optional(),
  WEBHOOK_PRIVATE: z.enum(['on', 'off'], 'must be on or off').default('off'),
  SIGNUP: z.enum(['open', 'closed'], 'must be open or closed').default('open'),
  MAX_SIGNUPS_A_DAY: count(1000),
  MAX_BUSINESSES: count(100),
  MAX_INVITATIONS_A_DAY: count(500),
  MAX_PHOTO_MB_A_DAY: count(2000),
  MAX_PHOTO_MB: count(500_000),
  MAX_READINGS_AN_HOUR: count(1000),
  PHOTO_READING: z
    .enum(['on', 'off'], 'must be on or off')
    .transform((text) => text === 'on')
    .default(true),
  WORKER_THREADS: count(1),
  LOG_LEVEL: z
    .enum(['silent', 'error', 'warn', 'info', 'debug'], 'must be silent, error, warn, info or debug')
    .default('info'),
  PRICE_PLUS: price(9),
  PRICE_PRO: price(19),
  PRICE_ENTERPRISE: price(49),
  PAYPHONE_TOKEN: z.string().optional(),
  PAYPHONE_STORE_ID: z.string().optional(),
  PAYPHONE_URL: url(/^https?$/, 'https://pay.example.com').default('https://pay.payphonetodoesposible.com'),
  S3_URL: url(/^https?$/, 'https://s3.example.com/bucket').optional(),
  S3_ACCESS_KEY: z.string().optional(),
  S3_SECRET_KEY: z.string().optional(),
  S3_REGION: z.string().optional(),
});

export type Settings = z.output<typeof environmentSchema>;
export type Environment = Record<string, string | undefined>;

/** Reads the settings from environment variables. An empty one counts as not set. */
export function readSettings(environment: Environment): Settings {
  const given = Object.fromEntries(Object.entries(environment).filter(([, value]) => value?.trim()));
  const result = environmentSchema.safeParse(given);
  if (!result.success) {
    // The value stays out of the message, since it may hold a password.
    const [issue] = result.error.issues;
    throw new StartupError(`The setting ${String(issue?.path[0])} ${issue?.message}.`);
  }
  const settings = result.data;
  const missingKey = (['S3_ACCESS_KEY', 'S3_SECRET_KEY'] as const).find((name) => !settings[name]);
  if (settings.S3_URL && missingKey)
    throw new StartupError(`The setting ${missingKey} is needed with S3_URL.`);
  return settings;
}

/** Settings that work, but less safely than whoever set them probably thinks. */
export function settingWarnings({ TRUST_PROXY, SMTP_URL }: Settings): string[] {
  const warnings: string[] = [];
  if (TRUST_PROXY === true)
    warnings.push(
      'TRUST_PROXY=on believes every hop, so a client can choose its own address. Set the number of proxies, such as 1',
    );
  const smtp = SMTP_URL === undefined ? undefined : new URL(SMTP_URL);
  if (smtp?.protocol === 'smtp:' && smtp.password && smtp.searchParams.get('requireTLS') !== 'true')
    warnings.push(
      'SMTP_URL sends its password unencrypted if the mail server offers no TLS. Add ?requireTLS=true, or use smtps://',
    );
  // An unescaped #, / or ? ends the host early, and what is left still reads as a URL.
  if (smtp && (smtp.hash + smtp.pathname + (smtp.username ? '' : smtp.search)).includes('@'))
    warnings.push(`SMTP_URL has an @ after its host. ${ESCAPING_ADVICE}`);
  return warnings;
}

/** Where people reach the server. Links in mail and on labels start with it, never with a request's host. */
export function publicUrl({ PUBLIC_URL, HOST, PORT }: Settings): string {
  if (PUBLIC_URL) return PUBLIC_URL;
  const host = HOST === '0.0.0.0' || HOST === '::' ? 'localhost' : HOST;
  return new URL(`http://${isIP(host) === 6 ? `[${host}]` : host}:${PORT}`).origin;
}
