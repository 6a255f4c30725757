import { inMegabytes, LIMITS } from '@/domain/limits';
import { ApiError } from '@/client/api-error';

/** A copy in memory. The file is sent several times, and a browser refuses to send one that has changed on disk. */
export async function takeFile(file: File): Promise<File> {
  if (file.size > LIMITS.importBytes) {
    const params = { max: inMegabytes(LIMITS.importBytes) };
    throw new ApiError(413, { code: 'fileTooLarge', field: 'file', params });
  }
  const bytes = await file.arrayBuffer().catch(() => {
    throw new ApiError(400, { code: 'invalid', field: 'file' });
  });
  return new File([bytes], file.name, { type: file.type });
}
