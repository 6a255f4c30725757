import { DAY, HOUR, MINUTE } from '@/domain/calendar';
import type { Cell } from './cell';
import type { DateOrder } from './contract';
import { plainText, vocabulary } from './words';

export interface TimeOfDay {
  /** Milliseconds since midnight. */
  time: number;
  /** Milliseconds ahead of UTC, where it was written. */
  offset?: number;
}

/** A date as it was written, with its midnight, on a UTC clock, under each order that it can be read in. */
export type WrittenDate = Partial<Record<DateOrder, number>> &
  Partial<TimeOfDay> & {
    /** `24-03-15` may as well start with its year, so it proves no order. */
    isDoubtful?: boolean;
  };

/** The day that Excel counts from. */
export const EXCEL_EPOCH = Date.UTC(1899, 11, 30);

const LONGEST = 80;

const MONTHS = vocabulary(
  [
    'jan, january, ene, enero, gen, gennaio, januar, janeiro, janv, janvier, jän, jänner',
    'feb, february, febrero, febbraio, februar, fev, fevereiro, févr, février',
    'mar, march, marzo, märz, mrz, março, mars',
    'apr, april, abr, abril, aprile, avr, avril',
    'may, mayo, mag, maggio, mai, maio',
    'jun, june, junio, giu, giugno, juni, junho, juin',
    'jul, july, julio, lug, luglio, juli, julho, juil, juill, juillet',
    'aug, august, ago, agosto, août',
    'sep, sept, september, septiembre, setiembre, set, settembre, setembro, septembre',
    'oct, october, octubre, ott, ottobre, okt, oktober, out, outubro, octobre',
    'nov, november, noviembre, novembre, novembro',
    'dec, december, dic, diciembre, dicembre, dez, dezember, dezembro, décembre',
  ].map((names, index) => [index + 1, names] as const),
);

const WEEKDAY =
  /^(mon|tue|wed|thu|fri|sat|sun|lun|martes|martedi|mie|mer|jue|gio|vie|ven|sab|dom|mardi|jeu|sam|dim|seg|ter|qua|qui|sex|die|mit|don|fre|son)[a-z-]*\.?,?\s+|^(mo|di|mi|do|fr|sa|so)\.?,?\s+|(星期|周)[一二三四五六日天]/;
const TIME =
  /(?:^|[\s,]|(?<=\d)t|(?<=日))(?<before>[上下]午)?\s*(?<hours>\d{1,2})(?:[:时h](?<minutes>\d\d)分?(?::?(?<seconds>\d\d)秒?(?:[.,]\d+)?)?|(?=\s*[ap]\.?\s?m))\s*(?:(?<half>[ap])\.?\s?m\.?|h|hrs?)?\s*(?<zone>z|utc|gmt)?\s*(?:(?<sign>[+-])(?<zoneHours>\d{1,2})(?::?(?<zoneMinutes>\d\d))?)?$/;

const PACKED = /^(\d{8})[ t_-]?(\d\d)(\d\d)(\d\d)?(?=z?$)/;

function unpacked(_all: string, day: string, hours: string, minutes: string, seconds = '00'): string {
  return `${day} ${hours}:${minutes}:${seconds}`;
}

function timeOf(parts: Record<string, string | undefined>): TimeOfDay | undefined {
  const half = parts.half ?? (parts.before && (parts.before === '上午' ? 'a' : 'p'));
  const [hours, minutes, seconds] = [
    Number(parts.hours),
    Number(parts.minutes ?? 0),
    Number(parts.seconds ?? 0),
  ];
  if (hours > (half === 'a' ? 12 : 23) || minutes > 59 || seconds > 59) return undefined;
  const time =
    (half ? (hours % 12) + (half === 'p' ? 12 : 0) : hours) * HOUR + minutes * MINUTE + seconds * 1000;
  if (!parts.zone && !parts.sign) return { time };
  const ahead = Number(parts.zoneHours ?? 0) * HOUR + Number(parts.zoneMinutes ?? 0) * MINUTE;
  return ahead > 14 * HOUR ? undefined : { time, offset: parts.sign === '-' ? -ahead : ahead };
}

function midnightOf(yearText: string, month: number, day: number): number | undefined {
  if (yearText.length !== 2 && yearText.length !== 4) return undefined;
  const written = Number(yearText);
  const year = yearText.length === 4 ? written : written + (written < 70 ? 2000 : 1900);
  const date = new Date(Date.UTC(year, month - 1, day));
  return year >= 1900 && date.getUTCMonth() === month - 1 && date.getUTCDate() === day
    ? date.getTime()
    : undefined;
}

function inEitherOrder(midnight: number | undefined): WrittenDate | undefined {
  return midnight === undefined ? undefined : { dmy: midnight, mdy: midnight, ymd: midnight };
}

function readNamedMonth(text: string): WrittenDate | undefined {
  const parts =
    text
      .replace(/(?<=\d)(st|nd|rd|th|o|°)\b|\b(del?|of|at|a las|alle ore|alle|ore|um|as|a)\b/g, ' ')
      .match(/[a-z]+|\d+/g) ?? [];
  const [first = '', second = ''] = parts.filter((part) => /\d/.test(part));
  const month = MONTHS.get(parts.find((part) => /\D/.test(part)) ?? '');
  if (parts.length !== 3 || !month || !second) return undefined;
  const [year, day] = first.length === 4 ? [first, second] : [second, first];
  return inEitherOrder(midnightOf(year, month, Number(day)));
}

function readDay(text: string): WrittenDate | undefined {
  const numeric =
    /^(\d{1,4})\s*[-/.年 ]\s*(\d{1,2})\s*[-/.月 ]\s*(\d{1,4})[日号.]?$/.exec(text) ??
    /^((?:19|20)\d\d)(0[1-9]|1[0-2])(\d\d)$/.exec(text) ??
    /^(\d\d?)(\d\d)((?:19|20)\d\d)$/.exec(text) ??
    /^(\d\d)(\d\d)(\d\d)$/.exec(text);
  if (!numeric) return readNamedMonth(text);
  const [, first = '', second = '', third = ''] = numeric;
  if (first.length > 2 || text.includes('年'))
    return inEitherOrder(midnightOf(first, Number(second), Number(third)));
  const dmy = midnightOf(third, Number(second), Number(first));
  const mdy = midnightOf(third, Number(first), Number(second));
  const ymd = third.length > 2 ? undefined : midnightOf(first, Number(second), Number(third));
  const isDoubtful = /^\d\d-?\d\d-?\d\d$/.test(text) && third.length === 2;
  return (dmy ?? mdy ?? ymd) === undefined ? undefined : { dmy, mdy, ymd, isDoubtful };
}

function fromReading(reading: number, hasTime: boolean): WrittenDate {
  const midnight = Math.floor(reading / DAY) * DAY;
  return { dmy: midnight, mdy: midnight, ymd: midnight, time: hasTime ? reading - midnight : undefined };
}

/** A count of days, as Excel keeps dates and times, in milliseconds and to the second. */
export function fromExcelDays(days: number): number {
  return Math.round((days * DAY) / 1000) * 1000;
}

export function readWrittenDate(cell: Cell): WrittenDate | undefined {
  if (typeof cell === 'object') {
    // Below Excel's first year, the cell holds only a time.
    return cell.date.getUTCFullYear() > 1904 ? fromReading(cell.date.getTime(), cell.hasTime) : undefined;
  }
  const written = String(cell).trim();
  if (written.length > LONGEST) return undefined;
  if (/^[2-6]\d{4}([.,]\d+)?$/.test(written)) {
    const days = Number(written.replace(',', '.'));
    return fromReading(EXCEL_EPOCH + fromExcelDays(days), !Number.isInteger(days));
  }
  // Seconds or milliseconds since 1970, from 2001 to 2029. Later ones would look like a packed date.
  if (/^1[0-8]\d{8}(\d{3})?$/.test(written))
    return Object.assign(fromReading(Number(written.padEnd(13, '0')), true), { offset: 0 });
  const text = plainText(written).replace(/^'/, '').replace(WEEKDAY, '').replace(PACKED, unpacked);
  const clock = TIME.exec(text);
  const day = readDay(text.slice(0, clock?.index).replace(/[\s,@-]+$|\s(at|a las|alle|um|as?)\s*$/, ''));
  if (!day || !clock?.groups) return day;
  const time = timeOf(clock.groups);
  return time && Object.assign(day, time);
}

/** A cell that holds the time of day, beside another that holds the date. */
export function readTimeOfDay(cell: Cell): TimeOfDay | undefined {
  if (typeof cell === 'object') return { time: ((cell.date.getTime() % DAY) + DAY) % DAY };
  const written = String(cell).trim();
  if (written.length > LONGEST) return undefined;
  const text = plainText(written).trim();
  if (/^0([.,]\d{3,})?$/.test(text) || (typeof cell === 'number' && cell >= 0 && cell < 1)) {
    return { time: Math.min(fromExcelDays(Number(text.replace(',', '.'))), DAY - 1000) };
  }
  // A spreadsheet drops the zeros in front of a packed time: `815` is 08:15.
  const digits = /^\d{3,6}$/.test(text) ? text.padStart(text.length > 4 ? 6 : 4, '0') : text;
  const clock = TIME.exec(
    digits
      .replace(/^(\d{1,2})\.?(\d\d)$/, '$1:$2')
      .replace(/^(\d\d)\.?(\d\d)\.?(\d\d)$/, '$1:$2:$3')
      .replace(/^(\d\d?) ?h$| uhr$/, (_all, hours?: string) => (hours ? `${hours}:00` : '')),
  );
  return clock?.groups && timeOf(clock.groups);
}

/** The month, from 1, that a cell names by its number or in words, and its year if it has that too. */
export function readMonth(cell: Cell): { month: number; year?: string } | undefined {
  if (typeof cell === 'object')
    return { month: cell.date.getUTCMonth() + 1, year: String(cell.date.getUTCFullYear()) };
  const parts = plainText(String(cell).slice(0, LONGEST)).match(/[a-z]+|\d+/g) ?? [];
  const named = parts.map((part) => MONTHS.get(part)).find(Boolean);
  const year = parts.find((part) => /^\d{4}$/.test(part));
  const month = named ?? Number(parts.find((part) => part !== year));
  return month >= 1 && month <= 12 && parts.length <= 3 ? { month, year } : undefined;
}

/** Joins a day, or a day and its month, with what other columns say of the rest. */
export function readSplitDate(day: Cell, month?: string, year?: string): WrittenDate | undefined {
  const text = typeof day === 'object' ? '' : String(day).trim();
  const inMonth = month === undefined ? undefined : readMonth(month);
  const fullYear = inMonth?.year ?? year?.match(/\d+/)?.[0];
  if (!fullYear) return undefined;
  const number = /^(\d\d?)[日号]?$/.exec(text)?.[1];
  if (number) return inMonth && inEitherOrder(midnightOf(fullYear, inMonth.month, Number(number)));
  return readWrittenDate(
    text.includes('月') ? `${fullYear}年${text}` : `${text.replace(/\.$/, '')}/${fullYear}`,
  );
}
