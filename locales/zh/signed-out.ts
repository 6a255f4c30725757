// All that the pages before the login need.
export { auth } from './auth';
export { common } from './common';
export { errors } from './errors';
export { fields } from './fields';
export { shell } from './shell';
