/** Two plates, or other unique texts, are the same when their keys are: case, spaces and dashes aside. */
export function matchKey(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s\p{Pd}]/gu, '');
}
