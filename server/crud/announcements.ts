import type { LiveMessage } from '@/domain/live';
import type { Resource } from '@/schema/resource';
import type { Values } from '@/schema/row';
import { alternativesOf } from '@/schema/scope';
import { findAudience, type AudienceReader } from './audience';
import type { Reader } from './reader';

/** Past this, a message names no ids, and listeners refetch the whole resource. */
const MOST_IDS = 100;

interface Change {
  resource: Resource;
  type: LiveMessage['type'];
  ids: Set<string>;
}

function merge(changes: Map<string, Change>, key: string, change: Change): void {
  const known = changes.get(key);
  if (known) change.ids.forEach((id) => known.ids.add(id));
  else changes.set(key, change);
}

/** The columns on which it depends who sees a row. A links field has no column, so there it is the row's id. */
function scopeColumns({ access, fields }: Resource): string[] {
  return Object.values(access).flatMap(({ read }) =>
    alternativesOf(read).map(({ field }) => (fields[field]?.kind === 'links' ? 'id' : field)),
  );
}

/** Gathers a transaction's live messages, so that each room gets one for each resource and kind of change. */
export class Announcements {
  readonly #pending = new Map<string, Change>();
  readonly #addressed = new Map<string, Map<string, Change>>();
  readonly #alike = new Map<string, Set<string>>();

  constructor(private readonly reader: Reader) {}

  /** Tells those whose scope holds the rows when the transaction ends. */
  add(resource: Resource, type: LiveMessage['type'], ids: Iterable<string>): void {
    merge(this.#pending, `${resource.name}:${type}`, { resource, type, ids: new Set(ids) });
  }

  /**
   * The same as `add`, for stored rows. Those with the same scope columns have the same audience, and a message about
   * very many rows names none. So only enough of each such group are kept to make it that kind of message.
   */
  addRows(resource: Resource, type: LiveMessage['type'], rows: readonly object[]): void {
    const columns = scopeColumns(resource);
    const kept = (rows as Values[]).filter((row) => {
      const key = `${resource.name}:${type}:${columns.map((name) => row[name]).join()}`;
      const group = this.#alike.get(key) ?? new Set<string>();
      this.#alike.set(key, group);
      return group.size <= MOST_IDS && group.add(row.id as string);
    });
    this.add(
      resource,
      type,
      kept.map(({ id }) => id as string),
    );
  }

  /** Tells those whose scope holds the rows at this moment. Call it before a change that may take the rows from them. */
  async addNow(
    resource: Resource,
    type: LiveMessage['type'],
    ids: Iterable<string>,
    reader: AudienceReader = this.reader,
  ): Promise<void> {
    for (const [room, held] of await findAudience(reader, resource, [...ids])) {
      const changes = this.#addressed.get(room) ?? new Map<string, Change>();
      merge(changes, `${resource.name}:${type}`, { resource, type, ids: held });
      this.#addressed.set(room, changes);
    }
  }

  /** Tells nobody of what has been done so far to these resources. */
  drop(resources: Resource[]): void {
    for (const changes of [this.#pending, ...this.#addressed.values()]) {
      for (const [key, { resource }] of changes) if (resources.includes(resource)) changes.delete(key);
    }
  }

  /** Finds who is to be told, inside the transaction and after its last change to a row. */
  async address(): Promise<void> {
    const reader = { ...this.reader, known: new Map() };
    for (const { resource, type, ids } of this.#pending.values())
      await this.addNow(resource, type, ids, reader);
  }

  /** Sends the messages, after the commit. */
  publish(): void {
    const { services, actor } = this.reader;
    for (const [room, changes] of this.#addressed) {
      for (const { resource, type, ids } of changes.values()) {
        const message = { businessId: actor.business.id, resource: resource.name, type };
        services.live.publish(room, ids.size > MOST_IDS ? message : { ...message, ids: [...ids] });
      }
    }
  }
}
