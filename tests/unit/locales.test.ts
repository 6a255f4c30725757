import { expect, test } from 'vitest';
import { en } from '@locales/en';
import { es } from '@locales/es';
import { it } from '@locales/it';
import { zh } from '@locales/zh';

function flatten(tree: object, prefix = ''): [string, string][] {
  return Object.entries(tree).flatMap(([key, value]) =>
    typeof value === 'string'
      ? [[prefix + key, value] as [string, string]]
      : flatten(value, `${prefix}${key}.`),
  );
}

/** A singular may spell its count out. */
function placeholders(messages: object) {
  return Object.fromEntries(
    flatten(messages).map(([key, text]) => {
      const names = [...text.matchAll(/{{(\w+)/g)].map(([, name]) => name);
      return [key, [...new Set(names)].filter((name) => name !== 'count' || !key.endsWith('_one')).sort()];
    }),
  );
}

test.each(Object.entries({ en, zh, it }))(
  '%s has the keys and placeholders of Spanish',
  (_language, messages) => {
    expect(placeholders(messages)).toEqual(placeholders(es));
  },
);

test.each(Object.entries({ es, en, zh, it }))('%s has no empty message', (_language, messages) => {
  expect(flatten(messages).filter(([, text]) => text.trim() === '')).toEqual([]);
});

/** Words that have crept in beside the one term for a thing. */
const SYNONYMS = [
  ['es', es, /conductor|comprobante|neumático|repostaje|informe|matrícula/i],
  ['en', en, /\bbill photo|\bexpenses?\b|\bdrivers?\b|\bmeter\b|\btyres?\b/i],
  ['zh', zh, /你|司机|限额|支出|标题行/],
  ['it', it, /autist|\brevision|rivede|rendimento/i],
] as const;

test.each(SYNONYMS)('%s keeps to one term for each thing', (_language, messages, synonyms) => {
  expect(flatten(messages).filter(([, text]) => synonyms.test(text))).toEqual([]);
});
