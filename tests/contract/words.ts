import { expect, test } from 'vitest';
import { ROLES } from '@/domain/roles';
import { isRequired, writableFields } from '@/schema/fields';
import { fieldLabel, optionLabel, type Translate } from '@/schema/wording';
import { en } from '@locales/en';
import { es } from '@locales/es';
import { it } from '@locales/it';
import { zh } from '@locales/zh';
import type { Row, Subject } from './world';

export function testWords({ resource, world }: Subject) {
  for (const [language, messages] of Object.entries({ es, en, zh, it })) {
    /** With no fallback, to another language or to the name. */
    const strictly: Translate = (keys) => {
      const texts = keys.map((key) => key.split('.').reduce((part: Row, name) => part?.[name], messages));
      const text = texts.find((found) => typeof found === 'string' && found !== '');
      if (!text)
        throw new Error(
          `${keys[0]} has no word in ${language}. Add it in locales/entities/${resource.name}.ts.`,
        );
      return String(text);
    };

    test(`has its words in ${language}, and names a refused field with them`, async () => {
      for (const phrase of ['one', 'many']) strictly([`resources.${resource.name}.${phrase}`]);
      optionLabel(strictly, 'users', 'modules', resource.page.module);
      for (const [name, field] of Object.entries(resource.fields)) {
        fieldLabel(strictly, resource.name, name);
        for (const option of field.kind === 'choice' ? field.options : [])
          optionLabel(strictly, resource.name, name, option);
      }

      const [name] = writableFields(resource, ROLES.admin, 'create').findLast(
        ([, field]) => isRequired(field) && !field.only,
      );
      const request = world.creation(resource, { ...(await world.sample(resource)), [name]: null });
      const { body } = await world.api.with({ 'accept-language': language }).send('POST', ...request);
      expect(body.message).toBe(
        messages.errors.required.replace('{{field}}', fieldLabel(strictly, resource.name, name)),
      );
    });
  }
}
