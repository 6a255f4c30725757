import type { ColumnMetadata } from 'kysely';
import type { Fault } from '@/schema/declaration-faults';
import type { Field } from '@/schema/field-types';
import { hasColumn, isNullable } from '@/schema/fields';
import type { Resource } from '@/schema/resource';
import type { Db } from '@server/platform/database/database';
import { tableName } from '@server/platform/database/tables';
import type { Route } from '@server/platform/http/route';
import { serverKindOf } from './field-kinds';

type Columns = ReadonlyMap<string, ColumnMetadata>;

/** The field's column, as a migration spells it. */
export function columnSpec(field: Field): string {
  return serverKindOf(field).column(field) + (isNullable(field) ? '?' : '');
}

function columnFault(name: string, field: Field, columns: Columns): string | undefined {
  const spec = columnSpec(field);
  const fix = `Write a migration that makes it ${name}: '${spec}'`;
  const column = columns.get(name);
  if (!column) return `it has no column. ${fix}.`;
  const holdsText = /^(text|date|json|->)/.test(spec);
  if (holdsText !== (column.dataType.toLowerCase() === 'text')) {
    return `its column is ${column.dataType.toLowerCase()}. ${fix}, or change the field's kind.`;
  }
  // A required field in a nullable column is harmless, and is how one is added to a table that has rows.
  if (isNullable(field) && !column.isNullable) return `it may be empty, but its column may not. ${fix}.`;
  if (field.kind === 'text' && field.unique && !columns.has(`${name}Key`)) {
    return `it is unique, but has no column ${name}Key. Pass { unique: ['${name}'] } to createResourceTable.`;
  }
  return undefined;
}

/** Where the migrated database cannot hold what the declarations say. */
export async function schemaFaults(db: Db, resources: readonly Resource[]): Promise<Fault[]> {
  const tables = new Map<string, Columns>();
  for (const { name, columns } of await db.introspection.getTables()) {
    tables.set(name, new Map(columns.map((column) => [column.name, column])));
  }
  const faultOf = (name: string, field: Field, columns: Columns): string | undefined => {
    if (hasColumn(field)) return columnFault(name, field, columns);
    if (field.kind !== 'links' || field.table === undefined || tables.has(field.table)) return undefined;
    return `there is no table "${field.table}". Write a migration that calls createLinkTable.`;
  };

  return resources.flatMap(({ name: resource, fields }): Fault[] => {
    const columns = tables.get(tableName(resource));
    if (!columns) {
      const message = `there is no table "${tableName(resource)}". Write a migration that calls createResourceTable.`;
      return [{ resource, field: 'name', message }];
    }
    return Object.entries(fields).flatMap(([name, field]) => {
      const message = faultOf(name, field, columns);
      return message ? [{ resource, field: name, message }] : [];
    });
  });
}

/** The resources whose `path` gives them a route that a module has too. */
export function pathFaults(routes: readonly Pick<Route, 'method' | 'path' | 'resource'>[]): Fault[] {
  const nameOf = ({ method, path }: (typeof routes)[number]): string =>
    `${method} ${path.replace(/:\w+/g, ':')}`;
  const names = routes.map(nameOf);
  return routes.flatMap((route, index) => {
    const { method, path, resource } = route;
    if (!resource || !names.includes(nameOf(route), index + 1)) return [];
    return [
      { resource, field: 'path', message: `another route is ${method} ${path} too. Choose another path.` },
    ];
  });
}
