import type { LiveNotification } from './live';

export const SHEET_FORMATS = ['xlsx', 'csv'] as const;

/** A streamed file has no known size, so the server tells how far it is to a caller who sent a `progressId`. */
export interface DownloadProgress extends LiveNotification {
  code: 'downloadProgress';
  progressId: string;
  /** From 0 to 1. */
  fraction: number;
}
