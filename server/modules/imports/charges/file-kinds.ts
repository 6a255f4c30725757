import { listParts } from '@server/crud/import/zip-parts';

const HEAD_BYTES = 2048;
const WORKBOOK_PARTS = ['[content_types].xml', 'xl/workbook.xml', 'mimetype'];

/** The identifier of PKCS #7 signed data, by which a `.p7m` is known under any name. */
const SIGNED_DATA = Buffer.from('06092a864886f70d010702', 'hex');

export function isZip(head: Uint8Array): boolean {
  return /^504b0(304|506)/.test(Buffer.from(head.subarray(0, 4)).toString('hex'));
}

export function isSigned(name: string, bytes: Uint8Array): boolean {
  return /\.p7m$/i.test(name) || Buffer.from(bytes.subarray(0, 32)).includes(SIGNED_DATA);
}

/** Whether a file is an invoice or a zip of them, and no table. Workbooks are zips too, and some are XML. */
export async function holdsInvoices(file: File): Promise<boolean> {
  const bytes = new Uint8Array(await file.slice(0, HEAD_BYTES).arrayBuffer());
  if (isZip(bytes)) {
    const parts = await listParts(Buffer.from(await file.arrayBuffer())).catch(() => undefined);
    return parts ? !WORKBOOK_PARTS.some((path) => parts.has(path)) : /\.zip$/i.test(file.name);
  }
  // Without its marks and its zeros, UTF-16 reads as the rest do.
  const head = Buffer.from(bytes.filter((byte) => byte > 0 && byte < 0x80)).toString();
  if (/<(\w+:)?(workbook|table|document)\b/i.test(head)) return false;
  return isSigned(file.name, bytes) || /\.xml$/i.test(file.name) || /^\s*<(?!html|!doctype html)/i.test(head);
}
