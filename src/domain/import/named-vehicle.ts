import { textOf, type SheetRow } from './cell';
import { readWrittenDate } from './dates';
import { filledCells } from './header-rows';
import { OTHER_LAYOUT, type Target } from './layout';
import { isDoubtful, isGuess, matchColumns, rankOf, readHeader } from './match-columns';
import { plainText } from './words';

/* A table with no column for the vehicle may name it once: in a title, in headings down the sheet, or as the sheet. */

/** The surer first. */
export const VEHICLE_TARGETS = ['plateNumber', 'vehicleId'];

export interface NamedVehicle {
  target: string;
  /** As in `Plate: ABC-123`. A plate that stands alone has none. */
  label: string;
  value: string;
}

const PLATE =
  /^(\p{sc=Han}[A-Z][· ]?[A-Z\d]{5,6}|[A-Z]{1,3}[- ]?\d{2,5}([- ]?[A-Z]{1,3})?|\d{3,4}[- ]?[A-Z]{2,3}|[A-Z]{3}-?\d[A-Z]\d\d|[A-Z]{1,3}[- ][A-Z]{1,2}[- ]?\d{1,4})$/u;
const PERIOD_OR_DEFAULT =
  /^(sheet|hoja|foglio|feuille?|tabelle|blatt|planilha|folha|table|tabla|page|pagina|part|week|wk|semana|sem|settimana|semaine|woche|kw|month|mes|mese|mois|monat|year|ano|anno|annee|jahr|fy|q|t|trim|trimestre|quincena|工作表)$/;
const MOST_TITLE_CELLS = 12;
const LONGEST_NAME = 60;

/** Whether a name is that of a month, a week or a year, or one that a program gives to any sheet. */
export function isPeriod(name: string): boolean {
  const text = plainText(name.slice(0, 200)).trim();
  if (
    /^(19|20)\d\d$|^(19|20)\d\d[-_./ ]?\d\d?$|^\d\d?[-_./ ](19|20)?\d\d$|\d\s*[月年]|^.{1,2}月/.test(text) ||
    readWrittenDate(text)
  )
    return true;
  const words = text.match(/\p{L}+/gu) ?? [];
  // `MAR-1234` and `T-101` are vehicles.
  if (/\d{3}/.test(text.replace(/(19|20)\d\d/g, ''))) return false;
  return words.some((word) => PERIOD_OR_DEFAULT.test(word) || readWrittenDate(`1 ${word} 2000`));
}

export function isPlate(text: string): boolean {
  return PLATE.test(text) && !isPeriod(text);
}

/** `ABC-123 - Ford Transit` and `Transit (ABC-123)` are the vehicle ABC-123. */
function withoutDescription(name: string): string {
  const [plate, another] = name.split(/\s+[-–—/|]\s+|\s*[()]\s*/).filter(isPlate);
  return plate && !another ? plate : name;
}

/** The vehicles that a row names by a label, in its cell or in the one before, or by a plate that is all it holds. */
export function vehiclesNamedIn(targets: readonly Target[], row: SheetRow): NamedVehicle[] {
  const texts = filledCells(row).map(textOf);
  if (texts.length > MOST_TITLE_CELLS) return [];
  const [only = ''] = texts;
  if (texts.length === 1 && isPlate(only)) return [{ target: 'plateNumber', label: '', value: only }];

  const targetOf = (label: string): string | undefined =>
    [...matchColumns(targets, [readHeader(label)], OTHER_LAYOUT).keys()][0];
  // `Truck 12`, `Plate ABC-123`
  const [, word = '', id = ''] =
    (texts.length === 1 && /^(\p{L}{3,12})\s+(?:n[oº°]?\.?\s*|#)?([A-Z\d][A-Z\d -]{0,11})$/u.exec(only)) ||
    [];
  const named = /\d/.test(id) && !isPeriod(id) ? targetOf(word) : undefined;
  if (named && VEHICLE_TARGETS.includes(named))
    return [{ target: isPlate(id) ? 'plateNumber' : named, label: word, value: id }];
  return texts.flatMap((text, at) => {
    const [, label = text, colon, rest] = /^([^:：]{1,30})([:：])\s*(.*)$/s.exec(text) ?? [];
    const value = rest || (texts[at + 1] ?? '');
    const target = label.length <= 30 ? targetOf(label) : undefined;
    if (!target || !VEHICLE_TARGETS.includes(target) || !value || value.length > LONGEST_NAME) return [];
    // With no colon, only a header's very words are a label: `Vehicle report` is none.
    const rank = Math.min(...targets.map((known) => rankOf(known, readHeader(label))));
    const isLabel = colon === undefined ? !isDoubtful(rank) && targetOf(value) === undefined : !isGuess(rank);
    return isLabel && !/[:：]|^[_.\s-]*$/.test(value)
      ? [{ target, label: label.trim(), value: withoutDescription(value) }]
      : [];
  });
}
