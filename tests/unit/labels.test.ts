import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { hashLabelToken, isLoopback, labelTokenOf, labelUrl } from '@/domain/labels';

const TOKEN = '7K3MZQ0B9XW4T2HD6RNC8VF1GA';

test('a token hashes to its SHA-256, at every length around a block and in any script', () => {
  const agrees = (text: string) => {
    expect(hashLabelToken(text)).toBe(createHash('sha256').update(text).digest('hex'));
  };
  for (let length = 0; length < 200; length++) agrees('x'.repeat(length));
  fc.assert(fc.property(fc.string({ unit: 'grapheme', maxLength: 80 }), agrees), { seed: 1 });
});

test.each([
  labelUrl('https://flota.example/', TOKEN),
  labelUrl('http://192.168.1.20:3000', TOKEN),
  ` HTTPS://OLD.EXAMPLE/q/${TOKEN}/?from=camera\n`,
])('the token is read from %j', (text) => expect(labelTokenOf(text)).toBe(TOKEN));

test.each([
  '',
  TOKEN,
  'https://shop.example/q/shoes',
  `https://shop.example/?next=/q/${TOKEN}`,
  'WIFI:S:Patio;;',
])('%j is no label', (text) => expect(labelTokenOf(text)).toBeUndefined());

test('an address is loopback only when it leads each device to itself', () => {
  const loopback = ['http://127.0.0.1:3000', 'http://localhost', 'https://app.localhost', 'http://[::1]:80'];
  const reachable = ['https://localhost.example', 'http://192.168.1.20:3000', 'http://127.0.0.1.example'];
  expect([...loopback, ...reachable].filter(isLoopback)).toEqual(loopback);
});
