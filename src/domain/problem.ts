import type { ErrorCode } from '@locales/error-code';

/** Why something was refused. The browser and the server both translate it by its `code`. */
export interface Problem {
  code: ErrorCode;
  /** The field or parameter at fault, when there is one. */
  field?: string;
  /** Values for the message's placeholders. Quantities are in whole units, as on the wire. */
  params?: Record<string, string | number>;
}
