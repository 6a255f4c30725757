import type { Messages } from '@locales/messages';
import { access } from './access';
import { auth } from './auth';
import { billing } from './billing';
import { billingErrors } from './billing-errors';
import { budgetErrors } from './budget-errors';
import { analysisErrors } from './analysis-errors';
import { analysis } from './analysis';
import { budgets } from './budgets';
import { business } from './business';
import { capture } from './capture';
import { closing } from './closing';
import { closingErrors } from './closing-errors';
import { common } from './common';
import { crud } from './crud';
import { customErrors } from './custom-errors';
import { customFields } from './custom-fields';
import { dashboard } from './dashboard';
import { digest } from './digest';
import { due } from './due';
import { editing } from './editing';
import { editingErrors } from './editing-errors';
import { errors } from './errors';
import { exporting } from './exporting';
import { fields } from './fields';
import { importErrors } from './import-errors';
import { importFields, importMeanings } from './import-meanings';
import { importing } from './importing';
import { invoiceErrors } from './invoice-errors';
import { labelErrors } from './label-errors';
import { labels } from './labels';
import { listErrors } from './list-errors';
import { lists } from './lists';
import { mail } from './mail';
import { maintenance } from './maintenance';
import { maintenanceErrors } from './maintenance-errors';
import { matchingErrors } from './matching-errors';
import { menu } from './menu';
import { notices } from './notices';
import { options } from './options';
import { ownWords } from './own-words';
import { payment } from './payment';
import { photoReader } from './photo-reader';
import { profile } from './profile';
import { reminders } from './reminders';
import { questionErrors } from './question-errors';
import { questions } from './questions';
import { reading } from './reading';
import { readingErrors } from './reading-errors';
import { reports } from './reports';
import { resources } from './resources';
import { review } from './review';
import { search } from './search';
import { shell } from './shell';
import { statements } from './statements';
import { stationErrors } from './station-errors';
import { summaries } from './summaries';
import { users } from './users';
import { vehicles } from './vehicles';
import { webhookErrors } from './webhook-errors';
import { webhooks } from './webhooks';

export const zh: Messages = {
  access,
  auth,
  billing,
  analysis,
  budgets,
  business,
  capture,
  closing,
  common,
  crud,
  customFields,
  dashboard,
  digest,
  due,
  editing,
  errors: {
    ...errors,
    ...billingErrors,
    ...budgetErrors,
    ...analysisErrors,
    ...closingErrors,
    ...customErrors,
    ...editingErrors,
    ...importErrors,
    ...importMeanings,
    ...invoiceErrors,
    ...labelErrors,
    ...listErrors,
    ...maintenanceErrors,
    ...matchingErrors,
    ...questionErrors,
    ...readingErrors,
    ...stationErrors,
    ...webhookErrors,
  },
  exporting,
  fields: { ...fields, ...importFields },
  importing,
  labels,
  lists,
  mail,
  maintenance,
  menu,
  notices,
  options,
  ownWords,
  payment,
  photoReader,
  profile,
  reminders,
  questions,
  reading,
  reports,
  resources,
  review,
  search,
  shell,
  statements,
  summaries,
  users,
  vehicles,
  webhooks,
};
