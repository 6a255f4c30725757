import { useEffect, useState } from 'react';
import { inMegabytes, LIMITS, PDF_HEAD_BYTES, PDF_TYPE, startsAsPdf } from '@/domain/limits';
import type { Problem } from '@/domain/problem';
import type { Outcome } from '@/schema/validate';

export const IMAGE_TYPES = 'image/jpeg,image/png,image/webp,image/heic,image/heif,.heic,.heif';

/** The server reads HEIC, which most browsers cannot show. */
function isHeic(file: File): boolean {
  return /^image\/hei[cf]/.test(file.type) || /\.hei[cf]$/i.test(file.name);
}

/** Why the server would refuse a file as an image, as far as the browser can tell. */
export async function checkImage(file: File): Promise<Problem | undefined> {
  if (file.size > LIMITS.imageBytes)
    return { code: 'fileTooLarge', params: { max: inMegabytes(LIMITS.imageBytes) } };
  if (isHeic(file)) return undefined;
  const image = new Image();
  const isReadable = await new Promise<boolean>((resolve) => {
    image.onload = () => resolve(true);
    image.onerror = () => resolve(false);
    image.src = URL.createObjectURL(file);
  });
  URL.revokeObjectURL(image.src);
  return isReadable ? undefined : { code: 'notAnImage' };
}

/** Whether a file field holds a PDF: one that is stored, or one that `readFile` has just taken. */
export function isPdf(value: unknown): boolean {
  return value instanceof Blob
    ? value.type === PDF_TYPE
    : typeof value === 'string' && value.endsWith('.pdf');
}

/** A chosen file with the type that its content has, whatever it is called, or why the server would refuse it. */
export async function readFile(file: File): Promise<Outcome<File>> {
  const isDocument = startsAsPdf(await file.slice(0, PDF_HEAD_BYTES).text());
  const typed =
    isDocument || isPdf(file) ? new File([file], file.name, { type: isDocument ? PDF_TYPE : '' }) : file;
  if (isDocument && file.size > LIMITS.pdfBytes)
    return { problem: { code: 'fileTooLarge', params: { max: inMegabytes(LIMITS.pdfBytes) } } };
  const problem = isDocument ? undefined : await checkImage(typed);
  if (!problem) return { value: typed };
  return { problem: problem.code === 'notAnImage' ? { code: 'notAPdfOrImage' } : problem };
}

/** Where to show an image field's value from: its stored URL, or the file that was just chosen. */
export function useImageUrl(value: unknown): string | undefined {
  const [preview, setPreview] = useState<{ file: Blob; url: string }>();
  useEffect(() => {
    if (!(value instanceof Blob)) return;
    const url = URL.createObjectURL(value);
    setPreview({ file: value, url });
    return () => URL.revokeObjectURL(url);
  }, [value]);
  if (typeof value === 'string') return value;
  return preview?.file === value ? preview?.url : undefined;
}
