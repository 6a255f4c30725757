import { textOf } from '@/domain/import/cell';
import { CHARGE_COLUMNS } from '@/domain/import/charge-words';
import { rankOf } from '@/domain/import/match-columns';
import { pairAlike } from '@/domain/matching/pair';
import { wholeDay, type Purchase } from '@/domain/matching/rules';
import { insertMany } from '@server/crud/columns';
import type { Table } from '@server/crud/import/table';
import type { Reader } from '@server/crud/reader';
import { businessTable } from '@server/crud/rows';
import type { Work } from '@server/crud/work';
import type { StoredLog } from '@server/modules/fuel-logs/log-table';
import { toFill } from '@server/modules/matching/charge-table';
import type { Tables } from '@server/platform/database/tables';
import type { Draft } from './fuel-drafts';
import { entryKey } from './known-logs';

/*
 * A card statement that is imported as logs repeats the fills that someone did log, with other times and rounder
 * figures. Two statements never repeat each other so loosely: there, fills that are alike are two.
 */

declare module '@server/platform/database/tables' {
  interface Tables {
    /** The imports of logs whose file was a card statement. */
    statementImports: { businessId: string; importId: string };
    /** A log that has answered for a statement's row, known by its `entryKey`, and so answers for no other. */
    loggedRows: { businessId: string; vehicleId: string; logId: string; importId: string; entry: string };
  }
}

const CARD_COLUMN = { name: 'cardId', kind: 'text', ...CHARGE_COLUMNS.cardId } as const;

function looksLikeStatement({ sheet: { start, firstRows } }: Table): boolean {
  if (start.layout.id !== 'other') return start.layout.id === 'fuelCard';
  const hasNumbers = (index: number): boolean =>
    firstRows.filter(({ cells }) => /^[^.,]*\d\d$/.test(textOf(cells[index]))).length > firstRows.length / 2;
  return start.headers.some((header, index) => rankOf(CARD_COLUMN, header) < Infinity && hasNumbers(index));
}

function hasTimes({ columns }: Table): boolean {
  return columns.some(({ target, survey }) => target.name === 'timeOfDay' || survey.hasTimes);
}

/** Finds, a vehicle at a time, the rows of one statement that are logged already. */
export class LoggedRows {
  readonly #found: Omit<Tables['loggedRows'], 'businessId' | 'importId'>[] = [];

  private constructor(
    private readonly reader: Reader,
    private readonly isTimed: boolean,
    private readonly statements: Set<unknown>,
    /** A log that is exactly one of the file's rows has answered for that one. */
    private readonly entries: Set<string | null>,
  ) {}

  static async load(reader: Reader, table: Table, drafts: Draft[]): Promise<LoggedRows | undefined> {
    if (!looksLikeStatement(table)) return undefined;
    const imports = await businessTable(reader, 'statementImports').select('importId').execute();
    const statements = new Set(imports.map(({ importId }) => importId));
    return new LoggedRows(
      reader,
      hasTimes(table),
      statements,
      new Set(drafts.map(({ log }) => entryKey(log))),
    );
  }

  async find(stored: StoredLog[], drafts: Draft[]): Promise<Set<Draft>> {
    const own = stored.filter(
      (log) => log.kind === 'fill' && !log.voided && !this.statements.has(log.importId),
    );
    const [first] = own;
    if (!first) return new Set();
    const answered = await businessTable(this.reader, 'loggedRows')
      .select(['logId', 'entry'])
      .where('vehicleId', '=', first.vehicleId)
      .execute();
    const entryOf = new Map(answered.map(({ logId, entry }) => [logId, entry]));
    const answeredFor = new Set(own.map(({ id }) => entryOf.get(id)));
    const logged = new Set(drafts.filter(({ log }) => answeredFor.has(entryKey(log))));

    const isFree = (log: StoredLog): boolean =>
      !entryOf.has(log.id) && !this.entries.has(entryKey(log)) && !this.entries.has(log.originalEntry);
    const rows = drafts.filter((draft) => draft.log.kind === 'fill' && !logged.has(draft));
    const { timeZone } = this.reader.actor.business;
    const bought = rows.map((draft): Purchase & { draft: Draft } => ({
      ...toFill(draft.log),
      ...(!this.isTimed && wholeDay(draft.log.localDate, timeZone)),
      draft,
    }));
    for (const [{ id }, { draft }] of pairAlike(own.filter(isFree).map(toFill), bought)) {
      logged.add(draft);
      this.#found.push({ vehicleId: first.vehicleId, logId: id, entry: entryKey(draft.log) });
    }
    return logged;
  }

  /** In the transaction that shows the import. */
  async store({ db, actor }: Work, importId: string): Promise<void> {
    const of = { businessId: actor.business.id, importId };
    await insertMany(db, 'statementImports', [of]);
    await insertMany(
      db,
      'loggedRows',
      this.#found.map((row) => ({ ...row, ...of })),
    );
  }
}
