/** Tells one call's progress notifications from another's. A page without HTTPS has no `randomUUID`. */
export function newProgressId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join('-');
}
