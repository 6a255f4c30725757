import { describe, expect, test } from 'vitest';
import { createFormat } from '@/schema/format';
import { listQuery } from '@/providers/list-query';
import { requestBody } from '@/client/request';
import { returnPathIn, withReturnPath } from '@/client/return-path';

describe('formatting', () => {
  const settings = {
    distanceUnit: 'mi',
    volumeUnit: 'l',
    currency: 'USD',
    timeZone: 'America/Guayaquil',
  } as const;
  const format = createFormat('en', settings);

  test('figures carry the units of the business, and an unknown one is a dash', () => {
    expect(format.quantity(12345.67, 'distance')).toBe('12,345.7\u00a0mi');
    expect(format.quantity(2.469, 'unitPrice')).toBe('$2.469/L');
    expect(format.quantity(0, 'money')).toBe('$0.00');
    expect(format.quantity(null, 'money')).toBe('–');
    expect(format.number(-0.0001)).toBe('0');
    expect(createFormat('it', settings).quantity(8.25, 'volume')).toBe('8,25\u00a0L');
  });

  test('figures in a column have the same decimals and thousands marks', () => {
    const { aligned, quantity } = createFormat('es', settings);
    expect([40, 21.534].map((value) => aligned(value, 'volume'))).toEqual(['40,00\u00a0L', '21,53\u00a0L']);
    expect([4182.4, 48091].map((value) => aligned(value, 'distance'))).toEqual([
      '4.182\u00a0mi',
      '48.091\u00a0mi',
    ]);
    expect(aligned(2.8, 'unitPrice')).toBe('2,800\u00a0$/L');
    expect([quantity(38, 'level'), format.quantity(38, 'level')]).toEqual(['38\u00a0%', '38%']);
    expect(quantity(13, 'economy')).toBe('13,0\u00a0mi/L');
    expect(quantity(5994.6, 'money')).toBe('5.994,60\u00a0$');
  });

  test('an instant falls on its day in the zone, and a calendar day stays put', () => {
    expect(format.date('2025-03-01T03:00:00Z')).toBe('Feb 28, 2025');
    expect(format.date('2025-03-01')).toBe('Mar 1, 2025');
  });
});

describe('requests', () => {
  test('a list is asked for in the terms of the API, without its blank filters', () => {
    const query = listQuery({
      pagination: { currentPage: 2, pageSize: 25 },
      sorters: [{ field: 'year', order: 'desc' }],
      filters: [
        { field: 'role', operator: 'in', value: [1, 2] },
        { field: 'mileage', operator: 'gte', value: 0 },
        { field: 'q', operator: 'eq', value: '' },
      ],
      query: { withTotals: true },
    });
    expect(String(query)).toBe('page=2&pageSize=25&sort=-year&role=1&role=2&mileage_gte=0&withTotals=true');
  });

  test('an operator that the API lacks is not taken for equality', () => {
    expect(() => listQuery({ filters: [{ field: 'year', operator: 'gt', value: 1 }] })).toThrow('"gt"');
  });

  test('ranges, empty values and references are asked for by their suffixes', () => {
    const query = listQuery({
      filters: [
        { field: 'vehicleId.brand', operator: 'nin', value: ['Hino', 'Kia'] },
        { field: 'fittedOn', operator: 'between', value: ['today-30d', null] },
        { operator: 'and', value: [{ field: 'cost', operator: 'nnull', value: undefined }] },
        { field: 'brand', operator: 'contains', value: 'mich' },
      ],
    });
    expect(String(query)).toBe(
      'vehicleId.brand_ne=Hino&vehicleId.brand_ne=Kia&fittedOn_gte=today-30d&cost_null=false&brand_contains=mich',
    );
  });

  test('a body turns multipart only for a file', () => {
    const values = { ids: ['a'], cleared: null, kept: undefined, full: false };
    expect(requestBody(values)).toBe(values);
    const form = requestBody({ ...values, photo: new Blob(['x']) }) as FormData;
    expect(Object.fromEntries(form)).toEqual({
      ids: '["a"]',
      cleared: '',
      full: 'false',
      photo: expect.any(Blob),
    });
  });
});

test('login returns only to a path of this app', () => {
  const roundTrip = (path) => returnPathIn(withReturnPath('', path));
  expect(roundTrip('/fuel?kind=fill&business=1#top')).toBe('/fuel?kind=fill&business=1#top');
  for (const path of ['//elsewhere', '/\\elsewhere', '/\t/elsewhere', 'https://example.com']) {
    expect(roundTrip(path)).toBeUndefined();
  }
});
