import { describe, expect, it } from 'vitest';
import { prefilledValues, readEntry } from '@/crud/form/form-values';
import { wallClock } from '@/domain/import/wall-clock';
import { ROLES } from '@/domain/roles';
import { users } from '@/resources/users';
import { vehicles } from '@/resources/vehicles';
import { writableFields } from '@/schema/fields';

const ID = '0b0f6a53-1d55-4d5b-9a4e-6f0d3c1c2a10';
const context = {
  viewer: { userId: ID, role: ROLES.admin, owner: true, modules: {} },
  now: Date.UTC(2026, 5, 1),
};
const fieldsOf = (resource, mode, ...names) =>
  writableFields(resource, ROLES.admin, mode).filter(([name]) => names.length === 0 || names.includes(name));

describe('what a form sends', () => {
  it('is only the changes of a stored row', () => {
    const stored = { model: 'Hilux', year: 2020, brand: null, operatorIds: ['a', 'b'], fleetId: ID };
    const values = { model: 'Hilux', year: 2021, brand: '', operatorIds: ['b', 'a'], fleetId: null };
    const fields = fieldsOf(vehicles, 'update', ...Object.keys(stored));
    expect(readEntry(vehicles, { ...context, fields, values, stored })).toEqual({
      value: { year: 2021, fleetId: null },
    });
  });

  it('holds a step to its own fields and rules', () => {
    const values = { model: 'Hilux', year: 1850 };
    const step = (name) =>
      readEntry(vehicles, { ...context, values, fields: fieldsOf(vehicles, 'create', name) });
    expect(step('model')).toEqual({ value: { model: 'Hilux' } });
    expect(step('year').problem).toMatchObject({ code: 'invalidYear', field: 'year' });
    expect(step('brand').problem).toEqual({ code: 'required', field: 'brand' });
  });

  it('is prefilled with valid values only, and never with a password', () => {
    const search = new URLSearchParams(
      `operatorIds=${ID}&fleetId=7&year=2020&model=308&role=3&password=secret123`,
    );
    expect(prefilledValues(fieldsOf(vehicles, 'create'), search)).toEqual({
      operatorIds: [ID],
      year: 2020,
      model: '308',
    });
    expect(prefilledValues(fieldsOf(users, 'create'), search)).toEqual({ role: 3 });
  });
});

describe('a time on the business’s clocks', () => {
  it.each([
    ['2026-01-31T23:30', 'America/Guayaquil', '2026-02-01T04:30:00.000Z'],
    ['2026-10-25T02:30', 'Europe/Rome', '2026-10-25T00:30:00.000Z'],
    ['2026-10-25T12:00', 'Europe/Rome', '2026-10-25T11:00:00.000Z'],
  ])('%s in %s is %s', (shown, zone, instant) => {
    expect(wallClock(zone).instantOf(Date.parse(`${shown}Z`))).toBe(Date.parse(instant));
    expect(wallClock(zone).readingAt(Date.parse(instant))).toBe(Date.parse(`${shown}Z`));
  });

  it('moves forward when the clocks skip it', () => {
    expect(wallClock('Europe/Rome').instantOf(Date.parse('2026-03-29T02:30Z'))).toBe(
      Date.parse('2026-03-29T01:30Z'),
    );
  });
});
