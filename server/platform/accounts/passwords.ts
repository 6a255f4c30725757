import { hash, verify } from '@node-rs/argon2';

/** Argon2id, at the library's default cost (19 MiB, two passes). */
export function hashPassword(password: string): Promise<string> {
  return hash(password.normalize('NFKC'));
}

/** Without a hash it does the same work and fails, so its time does not tell whether an account exists. */
export async function passwordMatches(
  passwordHash: string | null | undefined,
  password: string,
): Promise<boolean> {
  if (passwordHash) return verify(passwordHash, password.normalize('NFKC'));
  await hashPassword(password);
  return false;
}
