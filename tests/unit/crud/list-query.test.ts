import { describe, expect, it } from 'vitest';
import { defaultQuery, readListQuery, toCrudFilters, writeListQuery } from '@/crud/list/list-query';
import { ROLES } from '@/domain/roles';
import { listQuery } from '@/providers/list-query';
import { fuelLogs } from '@/resources/fuel-logs';
import { effectiveModules } from '@/resources/modules';
import { users } from '@/resources/users';
import { vehicles } from '@/resources/vehicles';

const ID = '0b0f6a53-1d55-4d5b-9a4e-6f0d3c1c2a10';
const read = (resource, search, role = ROLES.admin) =>
  readListQuery(
    resource,
    { viewer: { userId: ID, role, owner: false, modules: effectiveModules({ role, owner: false }, {}) } },
    new URLSearchParams(search),
  );

describe('a list in the URL', () => {
  it('reads back what it wrote, and keeps parameters that are not its own', () => {
    const search = `tab=2&vehicleId=${ID}&status=ok&status=flagged&q=a+%26+b&from=2026-01-01&sort=-mileage&page=3&size=50`;
    const query = read(fuelLogs, search);
    expect(query).toMatchObject({
      q: 'a & b',
      filters: { vehicleId: [ID], status: ['ok', 'flagged'] },
      page: 3,
    });
    expect(String(writeListQuery(fuelLogs, query, new URLSearchParams(search)))).toBe(search);
  });

  it('writes nothing for the defaults', () => {
    expect(String(writeListQuery(vehicles, defaultQuery(vehicles), new URLSearchParams('page=2')))).toBe('');
  });

  it.each(['page=-1', 'page=1.5', 'size=abc', 'brand=', 'archived=false', 'row=7'])(
    'takes %s for no filter',
    (search) => expect(read(vehicles, search)).toEqual(defaultQuery(vehicles)),
  );

  it.each([
    ['sort=operatorIds', 'invalid'],
    ['sort=-nothing', 'unknown'],
    ['fleetId=7', 'invalid'],
    ['fuelType=water', 'invalid'],
    ['year_gte=20.5', 'invalid'],
    ['mileage_gte=1,5', 'invalid'],
    ['year_contains=20', 'invalid'],
    ['year_gt=2020', 'unknown'],
    ['brand_null=maybe', 'invalid'],
    ['custom.centre=A', 'unknown'],
    ['from=2026-01-01', 'unknown'],
    ['constructor=1', 'unknown'],
  ])('names %s as %s, and keeps it in the URL', (search, reason) => {
    const [name, value] = search.split('=');
    const query = read(vehicles, search);
    expect(query).toEqual({ ...defaultQuery(vehicles), unapplied: [{ name, value, reason }] });
    expect([...writeListQuery(vehicles, query, new URLSearchParams(search))]).toEqual([[name, value]]);
  });

  it.each([
    'totalExpense_gte=100',
    'totalExpense_gte=0.5&totalExpense_lte=100',
    'vehicleId.brand=Hino&vehicleId.brand=null',
    'status_ne=ok&status_ne=loss',
    'billImage_null=true&notes_null=false',
    'station_contains=a+%26+b',
    'flags=lateEntry',
    'occurredAt_gte=today-30d',
  ])('sends %s to the API as it is', (search) =>
    expect(String(listQuery({ filters: toCrudFilters(read(fuelLogs, search)) }))).toBe(search),
  );

  it('names the second value of a filter that takes one', () => {
    expect(read(vehicles, 'year_gte=2020&year_gte=2021')).toMatchObject({
      filters: { year_gte: ['2020'] },
      unapplied: [{ value: '2021' }],
    });
  });

  it('keeps a page within what the grid takes', () => expect(read(vehicles, 'size=5000').size).toBe(100));

  it('names what the role may not read, through a reference too', () => {
    const reasons = (resource, search) =>
      read(resource, search, ROLES.supervisor).unapplied.map(({ reason }) => reason);
    expect(reasons(users, 'sort=email&email=a@b.co&archived=true')).toEqual(Array(3).fill('forbidden'));
    expect(reasons(fuelLogs, 'responsibleId.email_contains=a&responsibleId.name=Ana')).toEqual(['forbidden']);
  });

  it('names the period as the API does', () => {
    expect(toCrudFilters(read(fuelLogs, 'from=2026-02-01&to=2026-02-30'))).toEqual([
      { field: 'startDate', operator: 'eq', value: '2026-02-01' },
    ]);
  });
});
