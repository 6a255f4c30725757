import type { Messages } from '@locales/messages';
import { auth } from './auth';
import { business } from './business';
import { common } from './common';
import { crud } from './crud';
import { errors } from './errors';
import { fields } from './fields';
import { fuel } from './fuel';
import { mail } from './mail';
import { options } from './options';
import { profile } from './profile';
import { resources } from './resources';
import { shell } from './shell';
import { users } from './users';
import { vehicles } from './vehicles';

export const en: Messages = {
  auth,
  business,
  common,
  crud,
  errors,
  fields,
  fuel,
  mail,
  options,
  profile,
  resources,
  shell,
  users,
  vehicles,
};
