import { createStore } from './store';

/* What the Statements page shares with the import wizard and the closing of a month, which lead to it. */

export const STATEMENTS_ROUTE = '/statements';

/** Files that were dropped on another page, for the import wizard to start with. */
export const handedFiles = createStore<File[] | undefined>(undefined);

/** What a file input accepts. */
export const SHEET_FILES = '.csv,.tsv,.txt,.xlsx,.xlsm,.xlsb,.xls,.ods';
export const BILL_FILES = `${SHEET_FILES},.xml,.zip,.p7m`;
