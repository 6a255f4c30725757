export const USERNAME_LENGTH = { min: 5, max: 64 } as const;
export const PASSWORD_LENGTH = { min: 8, max: 200 } as const;

/** What a password must have; the sign-up checklist shows each. */
export function passwordChecklist(password: string): { digit: boolean; length: boolean } {
  return { digit: /\d/.test(password), length: password.length >= PASSWORD_LENGTH.min };
}

export function isStrongPassword(password: string): boolean {
  return Object.values(passwordChecklist(password)).every(Boolean);
}

export function isEmail(text: string): boolean {
  return /^[^\s@<>(),;:"\\[\]]+@(?:[^\s@<>(),;:"\\[\].]+\.)+[^\s@<>(),;:"\\[\].]{2,}$/.test(text);
}

/** No spaces, and no `@`, so that what is typed at login is either a username or an email. */
export function isUsername(text: string): boolean {
  return /^[\p{L}\p{M}\p{N}._-]+$/u.test(text);
}

/** Keeps letters of any script, spaces, and the hyphens, apostrophes and points of names: Dos-Ríos, Jr., 玛丽·居里. */
export function keepNameCharacters(text: string): string {
  return text.replace(/[^\p{L}\p{M}'‘’ .·・‧‐‑-]/gu, '');
}

export function isPersonName(text: string): boolean {
  return keepNameCharacters(text) === text;
}

/** Usernames and emails are compared by this key, so that case does not matter. */
export function loginKey(text: string): string {
  return text.trim().normalize('NFC').toLowerCase();
}
