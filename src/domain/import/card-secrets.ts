import { cardDigits } from '@/domain/matching/card-number';
import { textOf, type Cell } from './cell';
import { plainText } from './words';

/* A statement may hold whole card numbers, and PINs. They are taken out of each row before anything else reads it. */

const PIN =
  /\b(pins?|nip|pincode|passcode|password|contrasena|cvv|cvc|geheimzahl|senha|prompt id|driver prompt)\b|^clave( (de )?(secreta|tarjeta|conductor|chofer))?$|codice segreto|密码/;
const CARD = /\b(cards?|cardno|cardnumber|pan|tarjet\w*|carta|tessera|carte|cartao)\b|karte|卡号|卡片/;
/** Their long numbers are not cards'. */
const OTHER_NUMBERS =
  /receipt|invoice|ticket|docum|transac|transaz|factura|fattura|recibo|comprobante|scontrino|ricevuta|autori|\b(ruc|vin|imei)\b|发票|单号|小票|收据/;

/** Payment and fuel cards begin with 3 to 7. Ecuador's document numbers have 15 digits too, but begin with 0. */
const WHOLE_NUMBER =
  /(?<!\d|\d[.,])(?:[3-7]\d{3}(?:[ -]?\d{4}){3}[ -]?\d{0,3}(?<! |-)|3\d{3}[ -]\d{6}[ -]\d{4,5}|[3-7]\d{13,18}|\d{16,19})(?!\d)/g;

/** A shorter number is known for a card's only by the word in front of it: "Card no. 9912345678". */
const CARD_LABEL = String.raw`(?:\b(?:card|tarjeta|carta|tessera|carte|cart[aã]o|karte|pan)|卡号)(?:[\s_-]{0,3}(?:number|nummer|n[uú]m(?:ero)?|n[or°º]?|id))?[\s_.:：#-]{0,4}`;
const LABELLED_NUMBER = new RegExp(
  String.raw`(${CARD_LABEL})(\d{7,19}|\d{4}(?: \d{3,6}){1,3})(?![\d/:-]|[.,]\d)`,
  'giu',
);
const LABEL_ALONE = new RegExp(`${CARD_LABEL}$`, 'iu');

/** Few cells have even this much of a card's number, and it is quick to look for. */
const SEVEN_DIGITS = /\d{4}[ -]?\d{3}/;

/** What a spreadsheet leaves of a long number that it has saved as text: 7.08305E+18. */
export function isRoundedAway(text: string): boolean {
  return /^\d([.,]\d+)?e\+\d+$/i.test(text);
}

/** A number that names something, without what a spreadsheet makes of it: 5521.0, 5,521 or 5 521. */
export function asIdentifier(text: string): string {
  return /^[1-9]\d{0,2}([\s,.]\d{3})+$/.test(text)
    ? text.replace(/\D/g, '')
    : text.replace(/^(\d+)[.,]00?$/, '$1');
}

/** The last six digits, or those after the stars where the number is already masked. */
export function lastDigits(text: string): string {
  const shown =
    asIdentifier(text)
      .split(/[*•xX#]{2,}/)
      .findLast((part) => /\d/.test(part)) ?? '';
  return isRoundedAway(text) ? '' : cardDigits(shown);
}

export function cutCard(cell: Cell): Cell {
  const text = textOf(cell);
  const isDateOrMoney =
    typeof cell === 'object' || /^\d{1,4}[/.-]\d\d?[/.-]\d{2,4}\b|^-?\d{1,5}[.,]\d{1,3}$/.test(text);
  if (isDateOrMoney || isRoundedAway(text) || text.replace(/\D/g, '') === cardDigits(text)) return cell;
  return lastDigits(text);
}

export function withoutCardNumbers(text: string): string {
  return text
    .replace(WHOLE_NUMBER, lastDigits)
    .replace(LABELLED_NUMBER, (_all, label: string, number: string) => label + lastDigits(number));
}

/** Of a column that is not read, nobody has said yet whether its long numbers are cards. A day, as 20250314, is none. */
export function unreadSample(text: string, header: string): string {
  const mayBeCard =
    /^\d{7,}$/.test(text.replace(/(?<=\d{4})[ -](?=\d{3})/g, '')) && !/^20\d\d[01]\d[0-3]\d$/.test(text);
  return mayBeCard && !OTHER_NUMBERS.test(wordsOf(header)) ? `…${lastDigits(text)}` : text;
}

function cutWholeNumbers(cell: Cell): Cell {
  const text = typeof cell === 'number' && cell >= 1e13 ? String(cell) : cell;
  return typeof text === 'string' && SEVEN_DIGITS.test(text) ? withoutCardNumbers(text) : cell;
}

function wordsOf(header: string): string {
  return plainText(header.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2'))
    .replace(/[^\p{L}]+/gu, ' ')
    .trim();
}

/** A title may have its label in one cell and its number in the next. */
function concealTitle(cells: Cell[]): Cell[] {
  let label = '';
  return cells.map((cell) => {
    if (cell === '') return cell;
    const concealed =
      LABEL_ALONE.test(label) && /^[\d -]+$/.test(textOf(cell)) ? cutCard(cell) : cutWholeNumbers(cell);
    label = textOf(cell).slice(-40);
    return concealed;
  });
}

function concealerOf(header: string): (cell: Cell) => Cell {
  const words = wordsOf(header);
  if (PIN.test(words)) return () => '';
  if (OTHER_NUMBERS.test(words) && !CARD.test(words)) return (cell) => cell;
  return CARD.test(words) && !OTHER_NUMBERS.test(words) ? cutCard : cutWholeNumbers;
}

/** Makes the function that empties a row's PINs, and cuts its card numbers, in whichever column they stand. */
export function concealCards(headers: readonly { text: string }[]): (cells: Cell[]) => Cell[] {
  if (headers.length === 0) return concealTitle;
  const concealers = headers.map(({ text }) => concealerOf(text));
  return (cells) => cells.map((cell, index) => (concealers[index] ?? cutWholeNumbers)(cell));
}
