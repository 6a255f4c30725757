import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { FLAG_CODES } from '@/domain/fuel/log';
import { VERDICTS } from '@/domain/fuel/review';
import { LANGUAGES } from '@/domain/preferences';
import { resources } from '@/resources/registry';
import { exportColumns } from '@/schema/sheet-columns';
import { fieldLabel, optionLabel, problemMessage } from '@/schema/wording';
import { en } from '@locales/en';
import { es } from '@locales/es';
import { it } from '@locales/it';
import { zh } from '@locales/zh';
import { translateIn } from '@server/platform/translator';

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
  ['en', en, /\bbill photo|\bexpenses?\b|\bdrivers?\b|(?<!hour )\bmeter (change|reading)|\btyres?\b/i],
  ['zh', zh, /你|司机|限额|支出|标题行/],
  ['it', it, /autist|\brevision|rivede|rendimento/i],
] as const;

test.each(SYNONYMS)('%s keeps to one term for each thing', (_language, messages, synonyms) => {
  expect(flatten(messages).filter(([, text]) => synonyms.test(text))).toEqual([]);
});

describe('there are words for', () => {
  const keys = new Set(flatten(es).map(([key]) => key));
  const lacking = (wanted: string[][]) => wanted.filter((choices) => !choices.some((key) => keys.has(key)));
  const server = new URL('../../server/', import.meta.url);
  const source = readdirSync(server, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.ts') && !/^migrations|-faults\.ts$/.test(file))
    .map((file) => readFileSync(new URL(file, server), 'utf8'))
    .join('\n');
  /** The quoted words in the first group of each match. Those that are not written out are held by their types. */
  const written = (pattern: RegExp) =>
    [...source.matchAll(pattern)].flatMap(([, part = '']) => part.match(/(?<=')\w+(?=')/g) ?? []);

  test('every action that the server records', () => {
    const actions = [
      ...written(/recordAudit\(([^{;]*)/g),
      ...written(/\baction: ('(?!text)\w+')(?! \|)/g),
      ...written(/\bconst action = \w+ \? ('(?:archived|restored)' : '\w+')/g),
      ...VERDICTS,
    ];
    expect(actions).toEqual(expect.arrayContaining(['handedOver', 'invited', 'uninvited', 'restored']));
    expect(lacking(actions.map((action) => [`crud.history.actions.${action}`]))).toEqual([]);
  });

  test('every refusal', () => {
    const codes = written(/new Refusal\((?:\{\s*code: )?('\w+')/g);
    expect(codes).toContain('stale');
    expect(lacking(codes.map((code) => [`errors.${code}`]))).toEqual([]);
  });

  test.each(resources)('every field and option of $name', ({ name: resource, fields }) => {
    const wanted = Object.entries(fields).flatMap(([name, field]) => {
      const options = field.kind === 'choice' ? field.options : name === 'flags' ? FLAG_CODES : [];
      return [`fields.${name}`, ...options.map((option) => `options.${name}.${option}`)];
    });
    expect(lacking(wanted.map((key) => [`resources.${resource}.${key}`, key]))).toEqual([]);
  });
});

test.each(LANGUAGES)('%s tells apart the columns of a sheet, and the options of a field', (language) => {
  const translate = translateIn(language);
  const repeated = (words: string[]) => words.filter((word, at) => words.indexOf(word) !== at);
  const alike = resources.flatMap((resource) => {
    const columns = exportColumns(resource, 1);
    return [
      ...repeated(columns.map(([name]) => fieldLabel(translate, resource.name, name))),
      ...columns.flatMap(([name, field]) =>
        field.kind === 'choice'
          ? repeated(field.options.map((option) => optionLabel(translate, resource.name, name, option)))
          : [],
      ),
    ];
  });
  expect(alike).toEqual([]);
});

test('the plan’s limit is given with its number', () => {
  const problem = { code: 'planLimit', params: { entity: 'vehicles', limit: 3, plan: 'free' } } as const;
  expect(problemMessage(translateIn('en'), problem)).toBe(
    'You have reached the limit allowed in your current plan. Vehicles: up to 3.',
  );
});
