import { v7 } from 'uuid';

/** Ids grow with time, which keeps indexes compact and makes "then by id" mean "then by creation". */
export function newId(): string {
  return v7();
}

export function isId(value: unknown): value is string {
  return typeof value === 'string' && /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/.test(value);
}
