/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {string} name */
export const camelCase = (name) => name.replace(/-(\w)/g, (_dash, letter) => letter.toUpperCase());

/**
 * By the regular English endings. An irregular plural is mended in the declaration.
 * @param {string} name
 */
export const singular = (name) =>
  name
    .replace(/([^aeiou])ies$/, '$1y')
    .replace(/(ss|x|ch|sh)es$/, '$1')
    .replace(/([^su])s$/, '$1');

/**
 * `inspectorId` gives "Inspector", and `spare-parts` "Spare parts".
 * @param {string} name
 */
export const inWords = (name) =>
  capitalised(
    name
      .replace(/sIds$/, 'ses')
      .replace(/Id(s?)$/, '$1')
      .replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`)
      .replace(/[-_]/g, ' '),
  );
