import type { Wording } from '@server/modules/fuel-reports/wording';
import { COLORS, CONTENT_WIDTH, PAGE, type Block, type Line, type PdfDocument } from './document';

/** A heading needs this much of what follows on its page. */
const KEPT_WITH_HEADING = 70;

export const NO_VALUE = '–';

export function line(text: string, place: Partial<Line> & Pick<Line, 'y'>): Line {
  return { kind: 'line', text, x: 0, width: CONTENT_WIDTH, size: 9, color: COLORS.ink, ...place };
}

export function heading(text: string, keep = KEPT_WITH_HEADING): Block {
  return { kind: 'drawing', height: 36, keep, shapes: [line(text, { y: 28, size: 11, bold: true })] };
}

export function note(text: string): Extract<Block, { kind: 'paragraph' }> {
  return { kind: 'paragraph', text, size: 7, color: COLORS.muted };
}

export function numberWriter(language: string, decimals: number): (value: number | null) => string {
  const format = new Intl.NumberFormat(language, {
    minimumFractionDigits: decimals,
    maximumFractionDigits: decimals,
    signDisplay: 'negative',
    useGrouping: 'always',
  });
  return (value) => (value === null ? NO_VALUE : format.format(value));
}

/** With its title and the number of each page at the foot. */
export function documentOf(title: string, blocks: Block[], { t, language }: Wording): PdfDocument {
  const footer = { y: 26, size: 7.5, color: COLORS.muted };
  const number = t('reports.pdf.page', { page: '{page}', pages: '{pages}' });
  return {
    title,
    language,
    page: PAGE,
    blocks,
    footer: {
      name: line(title, { ...footer, width: CONTENT_WIDTH - 110 }),
      number: line(number, { ...footer, x: CONTENT_WIDTH, align: 'right' }),
    },
    lossNote: note(t('reports.pdf.missingCharacters')),
  };
}
