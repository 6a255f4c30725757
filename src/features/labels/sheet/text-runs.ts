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
