export const customErrors = {
  invalidKey:
    'A key starts with a letter, and has only plain letters, digits, _ and -. It cannot be a reserved word, or end as a filter does (_ne, _null…).',
  repeatedOption: 'The option “{{text}}” is repeated.',
  tooManyCustomFields: '{{entity}} can have up to {{max, number}} custom fields. Archive one first.',
  customInUse:
    '“{{name}}” may have stored values, so its key, kind and place cannot change. Add a field with another key.',
};
