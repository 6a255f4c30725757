import type { analysisErrors } from './es/analysis-errors';
import type { billingErrors } from './es/billing-errors';
import type { budgetErrors } from './es/budget-errors';
import type { closingErrors } from './es/closing-errors';
import type { customErrors } from './es/custom-errors';
import type { editingErrors } from './es/editing-errors';
import type { errors } from './es/errors';
import type { importErrors } from './es/import-errors';
import type { invoiceErrors } from './es/invoice-errors';
import type { importMeanings } from './es/import-meanings';
import type { labelErrors } from './es/label-errors';
import type { listErrors } from './es/list-errors';
import type { maintenanceErrors } from './es/maintenance-errors';
import type { matchingErrors } from './es/matching-errors';
import type { questionErrors } from './es/question-errors';
import type { readingErrors } from './es/reading-errors';
import type { stationErrors } from './es/station-errors';
import type { webhookErrors } from './es/webhook-errors';

/** Apart from the other messages, whose types depend on the declarations, which themselves name error codes. */
export type ErrorCode = keyof (typeof errors &
  typeof webhookErrors &
  typeof analysisErrors &
  typeof billingErrors &
  typeof budgetErrors &
  typeof closingErrors &
  typeof customErrors &
  typeof editingErrors &
  typeof importErrors &
  typeof importMeanings &
  typeof invoiceErrors &
  typeof labelErrors &
  typeof listErrors &
  typeof matchingErrors &
  typeof maintenanceErrors &
  typeof questionErrors &
  typeof readingErrors &
  typeof stationErrors);
