import { REPORT_LIMITS, type RowProblem, type RowWarning } from '@/domain/import/contract';
import type { OpenSheet } from './open-sheet';

/** Gathers problems that many rows share, so that each is told once for each sheet and value, with its rows. */
export class RowGroups {
  readonly #groups = new Map<string, RowWarning>();

  constructor(private readonly sheet: OpenSheet) {}

  /** Past the report's limit, a problem joins the others of its kind, whatever its value. */
  add(problem: RowProblem): void {
    const place = this.sheet.placeOf(problem.row);
    const keyOf = ({ code, column, value, params }: RowProblem): string =>
      JSON.stringify([place.sheet, code, column, value, params]);
    const isTold = this.#groups.size < REPORT_LIMITS.errors * 0.8 || this.#groups.has(keyOf(problem));
    const told = isTold ? problem : { ...problem, value: '' };
    const group = this.#groups.get(keyOf(told)) ?? { ...told, ...place, rows: [], rowCount: 0 };
    if (group.rowCount++ < REPORT_LIMITS.warningRows) group.rows.push(place.row);
    if (this.#groups.size < REPORT_LIMITS.errors) this.#groups.set(keyOf(told), group);
  }

  /** In the order of the file. */
  list(): RowWarning[] {
    const order = ({ sheet }: RowWarning): number =>
      this.sheet.sheets.findIndex(({ name }) => name === sheet);
    return [...this.#groups.values()].sort((a, b) => order(a) - order(b) || a.row - b.row);
  }
}
