import { auth } from './auth';
import { common } from './common';
import { errors } from './errors';
import { fields } from './fields';
import { shell } from './shell';

/** All that the pages before the login need. */
export const signedOut = { auth, common, errors, fields, shell };
