import { capture } from './capture';
import { crud } from './crud';
import { due } from './due';
import { labelErrors } from './label-errors';
import { menu } from './menu';
import { options } from './options';
import { ownWords } from './own-words';
import { photoReader } from './photo-reader';
import { resources } from './resources';
import { search } from './search';
import { signedOut } from './signed-out';

/** All that the shell and the capture form need. */
export const everyPage = {
  ...signedOut,
  errors: { ...signedOut.errors, ...labelErrors },
  capture,
  crud,
  due,
  menu,
  options,
  ownWords,
  photoReader,
  resources,
  search,
};
