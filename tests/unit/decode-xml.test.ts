import { expect, test } from 'vitest';
import { decodeXml } from '@/domain/decode-xml';
import { parseXml } from '@/domain/invoices/xml';

test.each([
  ['&#x20BB7;野家', '𠮷野家'],
  ['&#128663; &#0128663;', '🚗 🚗'],
  ['&#55357;&#56983;', '🚗'],
  ['Mu&#241;oz &amp; &#xD1;', 'Muñoz & Ñ'],
  ['&amp;#x20BB7; &#38;amp;', '&#x20BB7; &amp;'],
])('%s reads as %s', (written, text) => {
  expect(decodeXml(written)).toBe(text);
  expect(parseXml(`<name>${written}</name>`).text).toBe(text);
});
