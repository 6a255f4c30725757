import type { Field } from '@/schema/field-types';
import { filterParameter, holdsCodes, splitFilter } from '@/schema/filters';
import type { ListQuery } from './list-query';

type Filters = ListQuery['filters'];

export type Test = 'is' | 'isNot' | 'contains' | 'range' | 'empty' | 'notEmpty';

/** What one chip says of one field. A range has its least and its most value, either of which may be empty. */
export interface Condition {
  key: string;
  test: Test;
  values: string[];
}

const TESTS = { eq: 'is', ne: 'isNot', contains: 'contains', gte: 'range', lte: 'range' } as const;

export function conditionsOf(filters: Filters): Condition[] {
  const conditions = new Map<string, Condition>();
  for (const [name, given] of Object.entries(filters)) {
    const [key, operator] = splitFilter(name);
    const test = operator === 'null' ? (given[0] === 'true' ? 'empty' : 'notEmpty') : TESTS[operator];
    const ends = [filters[`${key}_gte`]?.[0] ?? '', filters[`${key}_lte`]?.[0] ?? ''];
    const values = test === 'range' ? ends : operator === 'null' ? [] : given;
    conditions.set(`${key} ${test}`, { key, test, values });
  }
  return [...conditions.values()];
}

function parametersOf({ key, test, values }: Condition): [string, string[]][] {
  if (test === 'range')
    return (['gte', 'lte'] as const).map((end, at) => [filterParameter(key, end), values.slice(at, at + 1)]);
  if (test === 'empty' || test === 'notEmpty')
    return [[filterParameter(key, 'null'), [String(test === 'empty')]]];
  return [[filterParameter(key, test === 'is' ? 'eq' : test === 'isNot' ? 'ne' : test), values]];
}

/** The filters with one condition in the place of another. Either may be left out, and one with no value is dropped. */
export function replaceCondition(filters: Filters, old?: Condition, next?: Condition): Filters {
  const changed = { ...filters };
  for (const [name] of old ? parametersOf(old) : []) changed[name] = [];
  for (const [name, values] of next ? parametersOf(next) : [])
    changed[name] = values.filter((value) => value !== '');
  return Object.fromEntries(Object.entries(changed).filter(([, values]) => values.length > 0));
}

/** The tests that suit a field, the likeliest first. `hasOptions` says whether its values can be listed to pick from. */
export function testsOf(field: Field, hasOptions: boolean): [Test, ...Test[]] {
  const blanks: Test[] = ['empty', 'notEmpty'];
  switch (field.kind) {
    case 'text':
      return ['contains', 'is', 'isNot', ...blanks];
    case 'integer':
    case 'quantity':
      return ['range', 'is', 'isNot', ...blanks];
    case 'date':
    case 'instant':
      return ['range', 'is', 'isNot', ...blanks];
    case 'boolean':
      return ['is', ...blanks];
    case 'choice':
      return ['is', 'isNot', ...blanks];
    case 'reference':
    case 'links':
      return hasOptions ? ['is', 'isNot', 'contains', ...blanks] : ['contains', ...blanks];
    default:
      return holdsCodes(field) && hasOptions ? ['is', 'isNot', ...blanks] : ['notEmpty', 'empty'];
  }
}
