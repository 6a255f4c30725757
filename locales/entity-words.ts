import type { Language } from '@/domain/preferences';
import type { Declared, ResourceName } from '@/resources/registry';
import type { fields as sharedFields } from './es/fields';
import type { options as sharedOptions } from './es/options';

/** One word or sentence, in every language. */
export type Word = Record<Language, string>;

/** What an entity may say in its own way. Where it does not, the sentence in `crud` is used. */
export type Phrase = 'add' | 'edit' | 'empty' | 'created' | 'updated' | 'deleted';

type FieldsOf<Name> = Extract<Declared, { name: Name }>['fields'];

/** The options of a choice. Any other field names its codes as it likes. */
type OptionsOf<Field> = Field extends { options: readonly (infer Option extends string | number)[] }
  ? `${Option}`
  : string;

type SharedOptions<Name> = Name extends keyof typeof sharedOptions
  ? keyof (typeof sharedOptions)[Name]
  : never;

/** The choices that have an option with no shared word. */
type OwnChoices<Fields> = {
  [Name in keyof Fields]: Fields[Name] extends { kind: 'choice' }
    ? OptionsOf<Fields[Name]> extends SharedOptions<Name>
      ? never
      : Name
    : never;
}[keyof Fields];

type OptionWords<Fields, Text> = { [Name in keyof Fields]: Record<OptionsOf<Fields[Name]>, Text> };

/** An object in which only these keys are required. */
type Requiring<Whole, Keys> = Partial<Whole> & Pick<Whole, Keys & keyof Whole>;

type AllWords<Fields, Text> = Record<'one' | 'many' | Phrase, Text> & {
  fields: Record<keyof Fields, Text>;
  options: OptionWords<Fields, Text>;
};

/**
 * What a file in `locales/entities` holds, by its entity's declaration. Every field and option needs a word,
 * unless `fields.ts` or `options.ts` has one under the same name.
 */
export type Words<Name extends ResourceName, Fields = FieldsOf<Name>> = Requiring<
  Record<'one' | 'many' | Phrase, Word> & {
    fields: Requiring<Record<keyof Fields, Word>, Exclude<keyof Fields, keyof typeof sharedFields>>;
    options: Requiring<OptionWords<Fields, Word>, OwnChoices<Fields>>;
  },
  'one' | 'many' | 'fields' | ([OwnChoices<Fields>] extends [never] ? never : 'options')
>;

type EntityMessages = { [Name in ResourceName]: AllWords<FieldsOf<Name>, string> };

interface Tree {
  [key: string]: Tree | string;
}

function textsIn(language: Language, words: Tree): Tree | string {
  const text = words[language];
  if (typeof text === 'string') return text;
  return Object.fromEntries(
    Object.entries(words).map(([key, part]) => [key, textsIn(language, part as Tree)]),
  );
}

/** One language's messages, by entity, from the files in `locales/entities`, by path. */
export function wordsIn(language: Language, files: Record<string, unknown>): EntityMessages {
  return Object.fromEntries(
    Object.entries(files).map(([path, words]) => [
      path.replace(/^.*\/|\.ts$/g, ''),
      textsIn(language, words as Tree),
    ]),
  ) as unknown as EntityMessages;
}
