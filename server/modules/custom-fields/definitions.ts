import { CUSTOM_LIMITS, keyFor, type CustomDefinition } from '@/domain/custom-fields';
import { businesses } from '@/resources/businesses';
import { customFields } from '@/resources/custom-fields';
import { resourceNamed } from '@/resources/registry';
import { loadStored, updateColumns } from '@server/crud/columns';
import { columnOf } from '@server/crud/custom-columns';
import { defineHooks, type WriteOf } from '@server/crud/hooks';
import { seeingHidden } from '@server/crud/hidden-rows';
import { businessRows } from '@server/crud/rows';
import type { Work } from '@server/crud/work';
import { updateRows } from '@server/crud/write';
import type { Tables } from '@server/platform/database/tables';
import { Refusal } from '@server/platform/refusal';

/*
 * The business's row holds a copy of all its definitions, which each request reads with its actor. So using them
 * takes no query.
 */

type Stored = Tables['customFields'];

function loadAll(work: Work): Promise<Stored[]> {
  return businessRows(work, customFields)
    .selectAll()
    .orderBy('createdAt')
    .orderBy('id')
    .$castTo<Stored>()
    .execute();
}

const listIn = (json: string): string[] => JSON.parse(json) as string[];

function isSameField(one: Pick<Stored | CustomDefinition, 'resource' | 'key'>, other: typeof one): boolean {
  return one.resource === other.resource && one.key === other.key;
}

/**
 * One for each key: the field in use, or else the last that was. A new field takes over the values of an archived one.
 */
function definitionsOf(rows: Stored[]): CustomDefinition[] {
  const latestFirst = rows.toSorted(
    (one, other) => one.archived - other.archived || other.updatedAt - one.updatedAt,
  );
  return rows.flatMap((row) => {
    const bearers = latestFirst.filter((other) => isSameField(row, other));
    if (bearers[0] !== row) return [];
    const { resource, key, label, kind } = row;
    const options = listIn(row.options);
    const everOffered = bearers.flatMap((other) => [
      ...listIn(other.options),
      ...listIn(other.archivedOptions),
    ]);
    const archivedOptions = [...new Set(everOffered)].filter((option) => !options.includes(option));
    const flags = { required: row.required === 1, archived: row.archived === 1 };
    return { resource, key, label, kind, options, archivedOptions, ...flags };
  });
}

/** Saves wait while rows are looked through, so a field of more rows than this is taken to have values. */
const MOST_ROWS_SEARCHED = 20_000;

async function mayHaveValues(work: Work, custom: CustomDefinition): Promise<boolean> {
  const rows = businessRows(seeingHidden(work), resourceNamed(custom.resource)).select('id');
  if (await rows.limit(1).offset(MOST_ROWS_SEARCHED).executeTakeFirst()) return true;
  const holder = await rows
    .where(columnOf(work, [custom.key, { kind: 'text', custom }]), 'is not', null)
    .limit(1)
    .executeTakeFirst();
  return holder !== undefined;
}

/** Stored values are read by their key's kind, so a key that has any must stay, and stay of that kind. */
async function requireValuesReadable(work: Work, definitions: CustomDefinition[]): Promise<void> {
  for (const old of work.actor.business.customFields) {
    const kind = definitions.find((definition) => isSameField(old, definition))?.kind;
    if (kind === old.kind || !(await mayHaveValues(work, old))) continue;
    throw new Refusal({ code: 'customInUse', field: kind ? 'kind' : 'key', params: { name: old.label } });
  }
}

/** A field that has values keeps its key and its resource, even if an archived field has that key too. */
async function requireMovable(work: Work, field: Pick<CustomDefinition, 'resource' | 'key'>): Promise<void> {
  const old = work.actor.business.customFields.find((definition) => isSameField(field, definition));
  if (old && (await mayHaveValues(work, old)))
    throw new Refusal({ code: 'customInUse', field: 'key', params: { name: old.label } });
}

async function publishDefinitions(work: Work): Promise<void> {
  const definitions = definitionsOf(await loadAll(work));
  for (const { resource } of definitions) {
    const count = definitions.filter((other) => other.resource === resource && !other.archived).length;
    if (count <= CUSTOM_LIMITS.fields) continue;
    const params = { max: CUSTOM_LIMITS.fields, entity: resource };
    throw new Refusal({ code: 'tooManyCustomFields', field: 'resource', params });
  }
  await requireValuesReadable(work, definitions);
  const columns = { customDefinitions: JSON.stringify(definitions) };
  const stored = await loadStored(work, businesses, [work.actor.business.id]);
  await updateColumns(
    work,
    businesses,
    stored.map((row) => ({ stored: row, columns })),
  );
}

/** A field with the same label on another resource lends its key, so that a log's field finds its vehicle's. */
async function chooseKey(
  work: Work,
  { resource, label, kind }: WriteOf<typeof customFields>['values'],
): Promise<string> {
  const all = await loadAll(work);
  const taken = all.filter((row) => row.resource === resource).map(({ key }) => key);
  const twin = all.find(
    (row) => !row.archived && row.label === label && row.kind === kind && !taken.includes(row.key),
  );
  return twin?.key ?? keyFor(label ?? '', taken);
}

export const definitionHooks = defineHooks(customFields, {
  async beforeWrite(work, { before, values }) {
    if (!before) values.key ??= await chooseKey(work, values);
    else if (values.key ?? values.resource) await requireMovable(work, before);
    if ((values.kind ?? before?.kind) !== 'choice') {
      if (!before || values.kind || values.options)
        Object.assign(values, { options: [], archivedOptions: [] });
    } else if (values.options) {
      const offered = values.options;
      const earlier = [...(before?.archivedOptions ?? []), ...(before?.options ?? [])];
      values.archivedOptions = earlier.filter((option) => !offered.includes(option));
    }
  },

  /** A log can take its vehicle's value only if it has that option too. */
  async afterWrite(work, { before, values }) {
    if (before?.resource !== 'vehicles' || !values.options) return;
    const twin = (await loadAll(work)).find(
      (row) =>
        isSameField(row, { resource: 'fuel-logs', key: before.key }) &&
        row.kind === 'choice' &&
        !row.archived,
    );
    if (!twin) return;
    const added = values.options.filter((option) => !before.options.includes(option));
    const removed = before.options.filter((option) => !values.options?.includes(option));
    const options = [
      ...new Set([...listIn(twin.options).filter((option) => !removed.includes(option)), ...added]),
    ];
    if (options.length > 0) await updateRows(work, customFields, [{ id: twin.id, values: { options } }]);
  },

  afterStore: (work) => work.defer('custom-fields', () => publishDefinitions(work)),
});
