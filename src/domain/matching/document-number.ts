/** A receipt's or an invoice's number, as it is compared. */
export interface DocumentNumber {
  /** A letter or two in front, which name a series. */
  series: string;
  /** Its groups of digits without their leading zeros, and any letters among them. */
  parts: string[];
  /** The last part, which two spellings of one number always share. */
  key: string;
}

const LONGEST_SERIES = 2;
const NUMBER_SIGN = /^(n|no|nr)$/;

/** Ecuador's 001-002-000000107, typed without its dashes. */
const RUN_TOGETHER = /^\d{10,15}$/;

function splitRun(run: string): string[] {
  if (!RUN_TOGETHER.test(run)) return [run];
  return [run.slice(0, -12), run.slice(-12, -9), run.slice(-9)].filter(Boolean);
}

/** Nothing for a text that numbers nothing, such as "S/N" or "0000". */
export function readDocumentNumber(text: string | null): DocumentNumber | undefined {
  if (!text) return undefined;
  // In 107/2026 the year says no more than the date does.
  const plain = text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/(?<=\d)\/20\d\d$/, '');
  const words: string[] = plain.match(/\d+|\p{L}+/gu) ?? [];
  const first = words.findIndex((word) => /\d/.test(word));
  if (!/[1-9]/.test(plain)) return undefined;
  const before = words[first - 1] ?? '';
  const parts = words
    .slice(first)
    .flatMap(splitRun)
    .map((part) => part.replace(/^0+(?=\d)/, ''));
  if (parts.length > 1 && parts[0] === '0') parts.shift();
  const series = before.length > LONGEST_SERIES || NUMBER_SIGN.test(before) ? '' : before;
  return { series, parts, key: parts.at(-1) ?? '' };
}

/** Whether one is the other, or its end: 107 and 002-107 are both 001-002-000000107, and 1107 is not. */
export function isSameNumber(first?: DocumentNumber, second?: DocumentNumber): boolean {
  if (!first || first.key !== second?.key) return false;
  if (first.series && second.series && first.series !== second.series) return false;
  const shared = Math.min(first.parts.length, second.parts.length);
  for (let back = 2; back <= shared; back++)
    if (first.parts.at(-back) !== second.parts.at(-back)) return false;
  return true;
}
