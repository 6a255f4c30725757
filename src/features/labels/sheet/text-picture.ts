export interface TextPicture {
  png: Uint8Array;
  /** In ems. */
  width: number;
}

/** In ems: room for the tall and the deep letters of any script. */
export const PICTURE_LINE = { height: 1.5, baseline: 1.125 } as const;

/** About 300 dots an inch at the size of a plate. */
const PIXELS_PER_EM = 56;

/** Sets a text in the device's own fonts, which know the scripts that a PDF's built-in ones lack. */
export async function pictureOf(text: string, weight: 'bold' | 'normal'): Promise<TextPicture> {
  const canvas = new OffscreenCanvas(1, PIXELS_PER_EM * PICTURE_LINE.height);
  const pen = canvas.getContext('2d', { willReadFrequently: true });
  if (!pen) throw new Error('This browser has no canvas.');
  const font = `${weight} ${PIXELS_PER_EM}px sans-serif`;
  pen.font = font;
  // A new size resets the pen.
  canvas.width = Math.ceil(pen.measureText(text).width) + 2;
  pen.font = font;
  pen.fillText(text, 1, PIXELS_PER_EM * PICTURE_LINE.baseline);
  const png = new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer());
  return { png, width: canvas.width / PIXELS_PER_EM };
}
