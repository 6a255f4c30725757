import { codeOf } from './startup-error';

const CODES = [
  // A disk that is full, read-only or failing, or a data folder that is not one.
  /^(ENOSPC|EDQUOT|EFBIG|EROFS|EACCES|EPERM|ENOTDIR|EIO)$/,
  /^SQLITE_(FULL|READONLY|IOERR|CANTOPEN|BUSY)/,
  // A server that is out of reach.
  /^(ECONNREFUSED|ECONNRESET|EPIPE|ETIMEDOUT|EHOSTUNREACH|ENETUNREACH|ENOTFOUND|EAI_AGAIN)$/,
  // PostgreSQL: disconnected, out of room, starting or stopping, failing to write, or a standby after a failover.
  /^((08|53|57P|58)\w+|25006)$/,
  /^BUCKET_FAILED$/,
];

/** The `pg` driver gives these no code. */
const LOST_CONNECTION = /^(Connection terminated|timeout exceeded when trying to connect)|is not queryable$/;

/** Whether the disk, the database or the bucket failed, so that the same request may succeed later. */
export function isStorageFault(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  const isUnreachable = 'syscall' in error && error.syscall === 'connect';
  return (
    isUnreachable || LOST_CONNECTION.test(error.message) || CODES.some((code) => code.test(codeOf(error)))
  );
}
