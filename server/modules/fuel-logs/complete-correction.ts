import { correctReceipt } from '@/domain/fuel/correct-receipt';
import { RECEIPT_FIGURES } from '@/domain/fuel/receipt';
import { fuelLogs } from '@/resources/fuel-logs';
import { defineHooks } from '@server/crud/hooks';
import { Refusal } from '@server/platform/refusal';
import type { StoredLog } from './log-table';

/** Does for a bulk change or a file what the correction form does: nobody is there to be asked about each log. */
export const correctionHooks = defineHooks(fuelLogs, {
  completeChange({ actor }, log, stored, values) {
    values.strict = true;
    if (log.kind !== 'fill') return void delete values.workedOut;
    // As in the form, a figure that is left blank is worked out.
    const chosen = RECEIPT_FIGURES.find(
      (name) => values[name] === null || (values.workedOut === name && !(name in values)),
    );
    const workedOut = (stored as StoredLog).workedOutFigure;
    const { following, disagrees } = correctReceipt(log, values, {
      workedOut,
      chosen,
      taxRate: actor.business.taxRate,
    });
    if (disagrees)
      throw new Refusal({ code: 'figuresDisagree', field: RECEIPT_FIGURES.find((name) => name in values) });
    delete values.workedOut;
    Object.assign(values, following);
  },
});
