import type { jsPDF } from 'jspdf';
import { PICTURE_LINE, pictureOf, type TextPicture } from './text-picture';
import { textRuns } from './text-runs';

/** In millimetres. `size` is the em. */
interface Line {
  centre: number;
  baseline: number;
  maxWidth: number;
  size: number;
  weight: 'bold' | 'normal';
}

export type LineWriter = (text: string, line: Line) => Promise<void>;

/** Writes centred lines in any script. One that is too wide is made smaller, and never cut. */
export function lineWriter(pdf: jsPDF): LineWriter {
  const pictures = new Map<string, TextPicture>();

  return async (text, { centre, baseline, maxWidth, size, weight }) => {
    pdf.setFont('helvetica', weight);
    const runs = [];
    for (const run of textRuns(text)) {
      const key = `${weight} ${run.text}`;
      if (!run.isLatin && !pictures.has(key)) pictures.set(key, await pictureOf(run.text, weight));
      const picture = pictures.get(key);
      const width = picture?.width ?? pdf.getStringUnitWidth(run.text, { doKerning: false });
      runs.push({ ...run, key, picture, width });
    }
    const ems = runs.reduce((sum, { width }) => sum + width, 0);
    const em = Math.min(size, maxWidth / ems);
    const top = baseline - PICTURE_LINE.baseline * em;
    let left = centre - (ems * em) / 2;
    pdf.setFontSize(em * pdf.internal.scaleFactor);
    for (const { text, key, picture, width } of runs) {
      if (picture)
        pdf.addImage(picture.png, 'PNG', left, top, width * em, PICTURE_LINE.height * em, key, 'FAST');
      else pdf.text(text, left, baseline);
      left += width * em;
    }
  };
}
