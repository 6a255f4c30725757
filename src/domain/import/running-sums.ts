import type { Cell } from './cell';
import { DECIMAL_MARKS, type DecimalMark } from './contract';
import { readWrittenNumber } from './numbers';

type Cells = readonly (Cell | undefined)[];

function valueOf(cell: Cell | undefined, mark: DecimalMark): number {
  return (typeof cell === 'string' ? readWrittenNumber(cell)?.[mark] : Number(cell)) || 0;
}

/** The sums of some columns, under each decimal mark since that is not known yet. They tell totals with no caption. */
export class RunningSums {
  /** The rows since the last subtotal. */
  length = 0;
  /** Most files never ask, so rows wait to be added up. */
  readonly #waiting: Cells[] = [];
  readonly #sums = DECIMAL_MARKS.map((mark) => ({ mark, run: [] as number[], all: [] as number[] }));

  constructor(private readonly positions: readonly number[]) {}

  add(cells: Cells): void {
    this.#waiting.push(cells);
    this.length++;
  }

  /** Whether each amount of a row is the sum of those above it: since the last subtotal, or from the top. */
  areIn(cells: Cells): boolean {
    this.#catchUp();
    return this.#sums.some(({ mark, run, all }) => {
      const stated = this.positions.filter((at) => valueOf(cells[at], mark) !== 0);
      const agree = (sums: number[]): boolean =>
        stated.every((at) => Math.abs(valueOf(cells[at], mark) - (sums[at] ?? 0)) < 0.02);
      return stated.length > 0 && (agree(run) || agree(all));
    });
  }

  endRun(): void {
    this.#catchUp();
    this.length = 0;
    for (const sums of this.#sums) sums.run = [];
  }

  #catchUp(): void {
    for (const cells of this.#waiting.splice(0)) {
      for (const { mark, run, all } of this.#sums) {
        for (const at of this.positions) {
          const value = valueOf(cells[at], mark);
          run[at] = (run[at] ?? 0) + value;
          all[at] = (all[at] ?? 0) + value;
        }
      }
    }
  }
}
