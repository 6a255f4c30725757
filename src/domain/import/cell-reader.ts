import { HOUR } from '@/domain/calendar';
import type { Problem } from '@/domain/problem';
import type { Units } from '@/domain/units';
import { isBlank, isPlaceholder, textOf, type Cell } from './cell';
import type { Convention, SurveyedColumn } from './conventions';
import { readTimeOfDay, readWrittenDate, type TimeOfDay } from './dates';
import { convertMeasure, zoneNamedIn, type FileVolumeUnit } from './measures';
import { readWrittenNumber } from './numbers';
import { wallClock } from './wall-clock';
import { wordKey } from './words';

export const NOON = 12 * HOUR;

/** What other cells of the row say about this one. */
export interface RowFacts {
  timeOfDay?: TimeOfDay;
  volumeUnit?: FileVolumeUnit;
}

export class Unreadable {
  constructor(readonly problem: Problem) {}
}

/** Gives the value as the API spells it, but a number is not yet rounded. An empty cell gives nothing. */
export type CellReader = (cell: Cell | undefined, row: RowFacts) => unknown;

type Settings = Units & { timeZone: string };
type FilledCellReader = (cell: Cell, row: RowFacts) => unknown;

const NOT_A_NUMBER = new Unreadable({ code: 'notANumber' });
const NOT_A_DATE = new Unreadable({ code: 'invalidDate' });
const NOT_A_TIME = new Unreadable({ code: 'invalidTime' });

function numberReader(
  { target }: SurveyedColumn,
  convention: Convention,
  business: Settings,
): FilledCellReader {
  const { decimal } = convention;
  return (cell, row) => {
    const written = typeof cell === 'string' ? readWrittenNumber(cell) : undefined;
    const fromText = decimal ? written?.[decimal] : (written?.['.'] ?? written?.[',']);
    const value = typeof cell === 'number' ? cell : fromText;
    if (value === undefined) return NOT_A_NUMBER;
    const { distanceUnit, volumeUnit, currency } = written?.units ?? {};
    const isMoney = target.measure === 'money' || target.measure === 'unitPrice';
    const hasVolume = target.measure === 'volume' || target.measure === 'unitPrice';
    if (
      (distanceUnit && target.measure !== 'distance') ||
      (volumeUnit && !hasVolume) ||
      (currency && !isMoney)
    ) {
      return NOT_A_NUMBER;
    }
    const from = {
      distanceUnit: distanceUnit ?? convention.distanceUnit,
      volumeUnit: volumeUnit ?? row.volumeUnit ?? convention.volumeUnit,
    };
    return convertMeasure(value, target.measure, from, business);
  };
}

function dateReader(
  column: SurveyedColumn,
  { dateOrder = 'dmy' }: Convention,
  business: Settings,
): FilledCellReader {
  const zone = zoneNamedIn(column.header.text);
  const clock = wallClock(zone ?? business.timeZone);
  const keepsMidnight = column.survey.hasTimes || zone !== undefined;
  return (cell, row) => {
    const written = readWrittenDate(cell);
    const midnight = written?.[dateOrder];
    if (!written || midnight === undefined) return NOT_A_DATE;
    if (column.target.kind === 'date') return new Date(midnight).toISOString().slice(0, 10);
    const own = keepsMidnight || written.offset !== undefined ? written : {};
    const { time = NOON, offset } = (written.time ? written : row.timeOfDay) ?? own;
    const reading = midnight + time;
    return new Date(offset === undefined ? clock.instantOf(reading) : reading - offset).toISOString();
  };
}

function wordReader({ target }: SurveyedColumn): FilledCellReader {
  const meanings = new Map<string, unknown>();
  return (cell) => {
    const text = textOf(cell);
    if (!meanings.has(text)) {
      // A spreadsheet may have given the 1 for yes its decimals.
      const key = wordKey(text.replace(/^(\d)[.,]0+$/, '$1'));
      const meaning = target.words?.get(key) ?? target.guess?.(key);
      meanings.set(
        text,
        meaning ?? new Unreadable({ code: 'unknownWord', params: { value: text.slice(0, 60) } }),
      );
    }
    return meanings.get(text);
  };
}

function filledCellReader(
  column: SurveyedColumn,
  convention: Convention,
  business: Settings,
): FilledCellReader {
  switch (column.target.kind) {
    case 'text':
      return textOf;
    case 'number':
      return numberReader(column, convention, business);
    case 'date':
    case 'instant':
      return dateReader(column, convention, business);
    case 'time':
      return (cell) => readTimeOfDay(cell) ?? NOT_A_TIME;
    case 'word':
      return wordReader(column);
    case 'words': {
      const read = wordReader(column);
      return (cell, row) => {
        const values = textOf(cell)
          .split(';')
          .map((word) => read(word, row));
        return values.find((value) => value instanceof Unreadable) ?? values;
      };
    }
  }
}

export function cellReader(column: SurveyedColumn, convention: Convention, business: Settings): CellReader {
  const read = filledCellReader(column, convention, business);
  const isEmpty = column.target.kind === 'text' ? isBlank : isPlaceholder;
  return (cell, row) => (cell === undefined || isEmpty(cell) ? undefined : read(cell, row));
}
