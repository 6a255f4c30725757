const MEGABYTE = 1024 * 1024;

/** Sizes past which input is refused, in the browser and on the server alike. */
export const LIMITS = {
  jsonBytes: MEGABYTE,
  imageBytes: 20 * MEGABYTE,
  imagePixels: 100_000_000,
  pdfBytes: 10 * MEGABYTE,
  importBytes: 50 * MEGABYTE,
  importRows: 200_000,
  /** In one import, sent together or in a zip. */
  invoiceFiles: 5000,
  /** Italy's exchange system takes no larger one. */
  invoiceBytes: 5 * MEGABYTE,
  /** In one change to many rows. */
  changedRows: 5000,
  noteLength: 2000,
  nameLength: 200,
  pageSize: 10_000,
  /** Keeps the thousandths of any quantity, and sums of millions of them, inside 64 bits. */
  quantity: 1_000_000_000,
} as const;

export function inMegabytes(bytes: number): number {
  return bytes / MEGABYTE;
}

export const PDF_TYPE = 'application/pdf';
export const PDF_HEAD_BYTES = 1024;

/** Whether a file's first bytes, as text, are a PDF's. Some programs put blank lines or a byte order mark first. */
export function startsAsPdf(head: string): boolean {
  return /^\s*%PDF-\d/.test(head);
}
