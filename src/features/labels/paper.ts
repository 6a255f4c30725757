import { readStored, writeStored } from '@/client/local-storage';
import { createStore } from '@/client/store';
import { PAPERS, type Paper } from './sheet/sheet-order';

const KEY = 'labelPaper';
const LETTER_REGIONS = /-(US|CA|MX|CL|CO|CR|DO|GT|NI|PA|PH|PR|SV|VE)\b/;

const usualPaper: Paper = LETTER_REGIONS.test(navigator.language) ? 'letter' : 'a4';

/** The paper is the printer's, so it is remembered on the device. */
export const chosenPaper = createStore(PAPERS.find((paper) => paper === readStored(KEY)) ?? usualPaper);

chosenPaper.subscribe(() => writeStored(KEY, JSON.stringify(chosenPaper.get())));
