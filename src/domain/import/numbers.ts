import type { Cell } from './cell';
import type { DecimalMark } from './contract';
import { bareKey, unitsNamedIn, type Measure, type NamedUnits } from './measures';

/** A number as it was written, with its value under each decimal mark that it can be read with. */
export type WrittenNumber = Partial<Record<DecimalMark, number>> & { units?: NamedUnits };

// The two commonest shapes, which need none of the work below.
const PLAIN = /^\d+$/;
const FRACTION = /^\d+\.\d\d?$/;
const PARTS =
  /^(?<before>[^\d.,]*(?:(?<=[\p{L}/])\.\s*)?)(?<digits>[.,]?\d(?:[\d.,' ]*\d)?[.,]?)(?<after>\D*)$/u;
const LONGEST = 60;

// Groups of three, or the Indian way: of two, and a last one of three.
const SHAPES: Record<DecimalMark, RegExp> = {
  '.': /^(\d*|[1-9]\d{0,2}([,' ])\d{3}(?:\2\d{3})*|[1-9]\d?(?:,\d\d)+,\d{3})(?:\.(?<fraction>\d*))?$/,
  ',': /^(\d*|[1-9]\d{0,2}([.' ])\d{3}(?:\2\d{3})*)(?:,(?<fraction>\d*))?$/,
};

function valueWith(digits: string, mark: DecimalMark): number | undefined {
  const match = SHAPES[mark].exec(digits);
  return match ? Number(`${match[1]?.replace(/\D/g, '')}.${match.groups?.fraction ?? ''}`) : undefined;
}

const affixes = new Map<string, NamedUnits | null>();

/** What the text around the digits names, or `null` where it is neither a unit nor a currency, as in `12k`. */
function unitsAround(affix: string): NamedUnits | null {
  const known = affixes.get(affix);
  if (known !== undefined) return known;
  const units = unitsNamedIn(affix);
  const rest = affix
    .normalize('NFKC')
    .replace(units.currency ?? '', ' ')
    .replace(/¢|^\s*[pc](?!\p{L})|^\s*(hrs?|h|hours|horas|ore|std|小时)\.?$/iu, ' ');
  const namesSomething = /[\p{L}\p{Sc}%]/u.test(affix);
  const understood =
    namesSomething && /^[\p{L}\p{Sc}\s%/.]*$/u.test(rest) && bareKey(rest) === '' ? units : null;
  if (affixes.size > 100) affixes.clear();
  affixes.set(affix, understood);
  return understood;
}

/** Whether the units beside a number are those of this measure: `$20` is no amount of fuel. */
export function suitsMeasure(units: NamedUnits | undefined, measure: Measure | undefined): boolean {
  if (!units) return true;
  const isMoney = measure === 'money' || measure === 'unitPrice';
  if ((units.currency || units.inCents) && !isMoney) return false;
  if (units.volumeUnit && measure !== 'volume' && measure !== 'unitPrice') return false;
  return measure === 'distance' || (!units.distanceUnit && (!units.inHours || !measure));
}

/** A cell's number under a mark, or else under the other. For judging a column before its mark is settled. */
export function likelyNumber(cell: Cell | undefined, mark: DecimalMark = '.'): number | undefined {
  if (typeof cell !== 'string') return typeof cell === 'number' ? cell : undefined;
  const written = readWrittenNumber(cell);
  return written?.[mark] ?? written?.['.'] ?? written?.[','];
}

/** Reads thousands marks, a sign, accountants' brackets, and a unit or a currency on either side. */
export function readWrittenNumber(written: string): WrittenNumber | undefined {
  if (written.length > LONGEST) return undefined;
  if (PLAIN.test(written)) return { '.': Number(written), ',': Number(written) };
  if (FRACTION.test(written)) return { '.': Number(written) };
  const text = written.normalize('NFKC').replaceAll('’', "'").replaceAll('−', '-').trim();
  if (/^-?\d([.,]\d+)?e[+-]?\d{1,2}$/i.test(text)) {
    const value = Number(text.replace(',', '.'));
    return { '.': value, ',': value };
  }
  const isBracketed = /^[^\d]*\(.*\d.*\)$/.test(text);
  const parts = PARTS.exec(isBracketed ? text.replace(/[()]/g, '') : text)?.groups;
  if (!parts?.digits) return undefined;

  const around = `${parts.before?.replace(/^'|\+/, '')} ${parts.after}`;
  const sign = isBracketed || around.includes('-') ? -1 : 1;
  const affix = around.replace('-', '').trim();
  const units = affix ? unitsAround(affix) : undefined;
  const [point, comma] = [valueWith(parts.digits, '.'), valueWith(parts.digits, ',')];
  if (units === null || (point === undefined && comma === undefined)) return undefined;
  return { '.': point && sign * point, ',': comma && sign * comma, units };
}
