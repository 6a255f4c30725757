import { wordsIn } from '@locales/entity-words';

// An entity's words are written in locales/entities. The query has the browser's build keep this language alone.
export const resources = {
  ...wordsIn('zh', import.meta.glob('../entities/*.ts', { eager: true, import: 'default', query: '?zh' })),
};
