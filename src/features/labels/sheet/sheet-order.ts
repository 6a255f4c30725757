import type { Label } from '@/domain/labels';

export const PAPERS = ['a4', 'letter'] as const;
export type Paper = (typeof PAPERS)[number];

/** In millimetres. The grid fits both papers, inside the margins that office printers leave. */
export const GRID = { columns: 4, rows: 5, width: 48, height: 51 } as const;
export const LABELS_PER_SHEET = GRID.columns * GRID.rows;

export interface SheetOrder {
  labels: Label[];
  paper: Paper;
  businessName: string;
  title: string;
}

/** What the worker sends: how many labels it has drawn, and in the end the file. */
export type SheetMessage = { drawn: number } | { file: Blob };
