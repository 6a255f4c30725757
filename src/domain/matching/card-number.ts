const KEPT_DIGITS = 6;

/** All that is ever kept of a card's number: its last six digits. Empty where it has none. */
export function cardDigits(number: string): string {
  return number.normalize('NFKC').replace(/\D/g, '').slice(-KEPT_DIGITS);
}
