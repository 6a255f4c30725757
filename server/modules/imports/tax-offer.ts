import type { ImportOffer } from '@/domain/import/contract';
import type { ImportRun } from '@server/crud/import/import-run';
import type { Table } from '@server/crud/import/table';

/** A file of logs or charges that says nothing of tax can have it worked out from the business's rate. */
export function taxOffer({ actor }: ImportRun, { columns }: Table): ImportOffer[] {
  const isSaid = columns.some(({ target }) => target.name === 'tax' || target.name === 'taxRate');
  return isSaid || actor.business.taxRate === 0 ? [] : ['deriveTax'];
}

/** The rate in percent, where that offer is taken. */
export function derivedTaxRate(run: ImportRun, table: Table): number | undefined {
  return run.options.deriveTax && taxOffer(run, table).length > 0 ? run.actor.business.taxRate : undefined;
}
