export interface TextRun {
  text: string;
  /** Whether a PDF's built-in fonts have all its characters. jsPDF drops any other without a word. */
  isLatin: boolean;
}

const LATIN = /^[ -~\u00a1-\u00ff]+$/;
const RUNS = /[ -~\u00a1-\u00ff]+|[\p{Script=Han}]|[^ -~\u00a1-\u00ff\p{Script=Han}]+/gu;

/** Right-to-left scripts reorder their neighbours, and marks sit on them. */
const INSEPARABLE = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\p{M}]/u;

/** Splits a text into parts that can be set one after another. Small parts recur, and are then stored once. */
export function textRuns(text: string): TextRun[] {
  const composed = text.normalize('NFC');
  const parts = INSEPARABLE.test(composed) ? [composed] : (composed.match(RUNS) ?? []);
  return parts.map((part) => ({ text: part, isLatin: LATIN.test(part) }));
}

/** About as many letters as a label takes at the size of a plate. */
const LINE_LENGTH = 16;

/** A vehicle's name in one line or, if it is long, in two that break at the space nearest its middle. */
export function inLines(name: string): string[] {
  const letters = [...name];
  if (letters.length <= LINE_LENGTH) return [name];
  const middle = Math.ceil(letters.length / 2);
  const [cut = middle] = letters
    .flatMap((letter, index) => (letter === ' ' ? [index] : []))
    .sort((one, other) => Math.abs(one - middle) - Math.abs(other - middle));
  return [letters.slice(0, cut), letters.slice(cut)].map((line) => line.join('').trim());
}
