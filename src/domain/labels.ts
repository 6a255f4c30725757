import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { ROLES, type Viewer } from './roles';

/** The most labels in one generation. */
export const MOST_LABELS = 800;

export const LABEL_STATES = ['blank', 'bound', 'revoked'] as const;

export type LabelState = (typeof LABEL_STATES)[number];

export interface Label {
  token: string;
  /** What its QR code holds. */
  url: string;
  state: LabelState;
  vehicleId: string | null;
  plateNumber: string | null;
  vehicleNumber: string | null;
  createdAt: string;
}

const LABEL_URL = /^https?:\/\/[^?#\s]+\/q\/([\w-]{16,64})\/?(?:[?#].*)?$/i;
const CODE_LENGTH = 6;

export function managesLabels({ role, modules }: Pick<Viewer, 'role' | 'modules'>): boolean {
  return role === ROLES.admin && modules.vehicles === true;
}

export function labelUrl(origin: string, token: string): string {
  return `${origin.replace(/\/+$/, '')}/q/${token}`;
}

/** The token in a scanned text. The host is ignored, so printed labels outlive a move of the server. */
export function labelTokenOf(scannedText: string): string | undefined {
  return LABEL_URL.exec(scannedText.trim())?.[1];
}

/** What a phone keeps to recognise a label offline. It cannot be turned into the token that proves a scan. */
export function hashLabelToken(token: string): string {
  // Not `crypto.subtle`, which browsers withhold from a page without HTTPS.
  return bytesToHex(sha256(utf8ToBytes(token)));
}

/** The start of the token, printed on the label so that people can tell it from others. */
export function labelCode(token: string): string {
  return token.slice(0, CODE_LENGTH);
}

/** Whether an address leads each device to itself, so that a phone's own camera cannot open a label. */
export function isLoopback(origin: string): boolean {
  return /^https?:\/\/(([^/:]+\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])(:|\/|$)/i.test(origin);
}
