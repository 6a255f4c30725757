import { Parser } from 'saxen';
import { decodeXml } from '@/domain/decode-xml';
import type { ZipPart } from './zip-parts';

/** Elements are named without their prefixes, which differ between the programs that write workbooks. */
export interface XmlHandlers {
  open(name: string, attributes: () => Record<string, string>): void;
  close?(name: string): void;
  text?(text: string): void;
}

/** The parser holds an unfinished tag or text in memory. No cell is nearly this long. */
const LONGEST_TOKEN = 2_000_000;

function localName(name: string): string {
  return name.slice(name.indexOf(':') + 1);
}

/** Parses a part a piece at a time, and pauses after each. */
export async function* parseInPieces(part: ZipPart, handlers: XmlHandlers): AsyncGenerator<void> {
  let pending = 0;
  const parser = new Parser();
  parser.on('openTag', (name, attributes) => {
    pending = 0;
    handlers.open(localName(name), attributes);
  });
  parser.on('closeTag', (name) => handlers.close?.(localName(name)));
  parser.on('text', (text) => handlers.text?.(decodeXml(text)));
  parser.on('cdata', (text) => handlers.text?.(text));
  const decoder = new TextDecoder();
  for await (const chunk of part.unpack()) {
    if ((pending += chunk.length) > LONGEST_TOKEN) throw new RangeError('The part is not a workbook’s XML.');
    parser.write(decoder.decode(chunk, { stream: true }));
    yield;
  }
  parser.end();
}

export async function parseWhole(part: ZipPart | undefined, handlers: XmlHandlers): Promise<void> {
  if (!part) return;
  const pieces = parseInPieces(part, handlers);
  while (!(await pieces.next()).done);
}

function unescaped(text: string): string {
  if (!text.includes('_x')) return text;
  return text.replace(/_x([\dA-Fa-f]{4})_/g, (_escape, code: string) =>
    String.fromCharCode(parseInt(code, 16)),
  );
}

/** Gathers the value and the text of a cell or a shared string, without the phonetic guides that Excel keeps in it. */
export class CellText {
  #gathered = { v: '', t: '' };
  #element: 'v' | 't' | undefined;
  #isPhonetic = false;

  open(name: string): void {
    if (name === 'rPh') this.#isPhonetic = true;
    this.#element = (name === 't' || name === 'v') && !this.#isPhonetic ? name : undefined;
  }

  close(name: string): void {
    if (name === 'rPh') this.#isPhonetic = false;
    this.#element = undefined;
  }

  add(text: string): void {
    if (this.#element) this.#gathered[this.#element] += text;
  }

  take(): { value: string; inline: string } {
    const { v, t } = this.#gathered;
    this.#gathered = { v: '', t: '' };
    return { value: unescaped(v), inline: unescaped(t) };
  }
}
