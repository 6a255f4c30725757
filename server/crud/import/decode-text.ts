import { isUtf8 } from 'node:buffer';
import { analyse } from 'chardet';
import iconv from 'iconv-lite';
import type { Encoding } from '@/domain/import/contract';

const SAMPLE_BYTES = 32 * 1024;

/** What chardet gives any encoding that the bytes merely do not rule out. */
const NO_EVIDENCE = 10;

/** Those of our users, by chardet's names. On a table of figures it also guesses Baltic, Turkish or Hebrew. */
const EXPECTED: Record<string, Encoding> = {
  'UTF-8': 'utf-8',
  'UTF-16LE': 'utf-16le',
  'UTF-16BE': 'utf-16be',
  GB18030: 'gb18030',
  'ISO-8859-1': 'windows-1252',
  'windows-1252': 'windows-1252',
};

export function encodingOf(bytes: Buffer): Encoding {
  if (isUtf8(bytes)) return 'utf-8';
  // A short file is repeated to fill the sample, since chardet judges nothing by a few characters.
  const found = analyse(Buffer.alloc(SAMPLE_BYTES, bytes)).find(
    ({ name, confidence }) => name in EXPECTED && confidence > NO_EVIDENCE,
  );
  return EXPECTED[found?.name ?? ''] ?? 'windows-1252';
}

/** Without the characters that pad or mark a file: NUL, the byte order mark, and the Ctrl-Z of old Windows programs. */
export function decodeText(bytes: Buffer, encoding: Encoding): string {
  return iconv
    .decode(bytes, encoding)
    .replaceAll('\0', '')
    .replaceAll('\x1a', '')
    .replace(/^\uFEFF+/, '');
}
