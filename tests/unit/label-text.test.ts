import { expect, test } from 'vitest';
import { inLines, textRuns } from '@/features/labels/sheet/text-runs';

test.each([
  ['N\u0303AN-123', ['ÑAN-123'], []],
  ['京A·12345挂', ['A·12345'], ['京', '挂']],
  ['А123ВС 77', ['123', ' 77'], ['А', 'ВС']],
  ['WŁ 1234', ['W', ' 1234'], ['Ł']],
  ['س ص 123', [], ['س ص 123']],
])('of %s, only what the fonts of a PDF hold is set in them', (text, latin, pictured) => {
  const parts = (isLatin: boolean) =>
    textRuns(text)
      .filter((run) => run.isLatin === isLatin)
      .map((run) => run.text);
  expect([parts(true), parts(false)]).toEqual([latin, pictured]);
});

test.each([
  ['Generator 2', ['Generator 2']],
  ['Generator of the north warehouse', ['Generator of the', 'north warehouse']],
  ['EXCAVATOR-CAT-320D-2019', ['EXCAVATOR-CA', 'T-320D-2019']],
])('the name %s fits a label', (name, lines) => expect(inLines(name)).toEqual(lines));
