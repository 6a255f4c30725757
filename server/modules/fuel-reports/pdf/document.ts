import type { UserOptions } from 'jspdf-autotable';
import type { Language } from '@/domain/preferences';

/* A PDF as plain data, which can be sent to another thread. Lengths are in points. */

export const PAGE = { width: 595.28, height: 841.89, margin: 36, bottom: 52 };
export const CONTENT_WIDTH = PAGE.width - 2 * PAGE.margin;
export const COLORS = {
  ink: '#171c26',
  muted: '#596275',
  accent: '#1d4ba3',
  rule: '#dde1e9',
  wash: '#f3f5f9',
};

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Lettering {
  text: string;
  size: number;
  color: string;
  bold?: boolean;
}

/** One line, with its baseline at `y`. It shrinks, and at last is cut, to keep within `width`. */
export interface Line extends Lettering {
  kind: 'line';
  x: number;
  y: number;
  width: number;
  align?: 'center' | 'right';
}

export type Shape =
  | Line
  | (Box & { kind: 'box'; color: string; radius?: number })
  | (Box & { kind: 'picture'; jpeg: Uint8Array });

/** Blocks follow one another down the pages. A drawing's shapes are placed from its top left corner. */
export type Block =
  | {
      kind: 'drawing';
      height: number;
      shapes: Shape[];
      /** The room that must be left under it. */ keep?: number;
    }
  | (Lettering & { kind: 'paragraph' })
  | {
      kind: 'table';
      head: string[];
      body: string[][];
      foot?: string[];
      textColumns: number;
      options: UserOptions;
    };

export interface PdfDocument {
  title: string;
  language: Language;
  page: typeof PAGE;
  blocks: Block[];
  /** On every page, from the end of the content. `{page}` and `{pages}` become numbers. */
  footer: { name: Line; number: Line };
  /** Added at the end if some character had to be replaced. */
  lossNote: Lettering;
}
