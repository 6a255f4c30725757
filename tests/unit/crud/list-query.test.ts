import { describe, expect, it } from 'vitest';
import { defaultQuery, readListQuery, toCrudFilters, writeListQuery } from '@/crud/list/list-query';
import { ROLES } from '@/domain/roles';
import { fuelLogs } from '@/resources/fuel-logs';
import { users } from '@/resources/users';
import { vehicles } from '@/resources/vehicles';

const ID = '0b0f6a53-1d55-4d5b-9a4e-6f0d3c1c2a10';
const read = (resource, search, role = ROLES.admin) =>
  readListQuery(resource, role, new URLSearchParams(search));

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

  it.each([
    'sort=operatorIds',
    'sort=-nothing',
    'page=-1',
    'page=1.5',
    'size=abc',
    'fleetId=7',
    'fuelType=water',
    'from=2026-01-01',
    'constructor=1',
  ])('drops %s', (search) => expect(read(vehicles, search)).toEqual(defaultQuery(vehicles)));

  it('keeps a page within what the grid takes', () => expect(read(vehicles, 'size=5000').size).toBe(100));

  it('drops what the role may not read', () => {
    expect(read(users, 'sort=email&email=a@b.co&archived=true', ROLES.supervisor)).toEqual(
      defaultQuery(users),
    );
  });

  it('names the period as the API does', () => {
    expect(toCrudFilters(read(fuelLogs, 'from=2026-02-01&to=2026-02-30'))).toEqual([
      { field: 'startDate', operator: 'eq', value: '2026-02-01' },
    ]);
  });
});
