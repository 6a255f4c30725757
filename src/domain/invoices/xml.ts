import { Parser } from 'saxen';
import { decodeXml } from '@/domain/decode-xml';
import type { Problem } from '@/domain/problem';

/** Named without its prefix, which each program chooses for itself. */
export interface XmlElement {
  name: string;
  attributes: Record<string, string>;
  text: string;
  children: XmlElement[];
}

/** Why a file, or one invoice of it, cannot be taken. */
export class BadInvoice extends Error {
  constructor(readonly problem: Problem) {
    super(problem.code);
  }
}

/** A signed invoice in a SOAP answer is some fifteen deep. */
const DEEPEST = 64;
/** An invoice of 9,999 lines, the most that FatturaPA numbers, has about half as many. */
const MOST_ELEMENTS = 500_000;

/** The root element. Only XML's five own entities are decoded, and a document that declares more is refused. */
export function parseXml(xml: string): XmlElement {
  const top: XmlElement = { name: '', attributes: {}, text: '', children: [] };
  const open = [top];
  const current = (): XmlElement => open.at(-1) ?? top;
  let count = 0;
  const parser = new Parser();
  parser.on('openTag', (name, attributes) => {
    if (open.length > DEEPEST || ++count > MOST_ELEMENTS) throw new BadInvoice({ code: 'notAnInvoice' });
    const element = {
      name: name.slice(name.indexOf(':') + 1),
      attributes: attributes(),
      text: '',
      children: [],
    };
    current().children.push(element);
    open.push(element);
  });
  parser.on('closeTag', () => void open.pop());
  parser.on('text', (text) => (current().text += decodeXml(text)));
  parser.on('cdata', (text) => (current().text += text));
  parser.on('attention', () => {
    throw new BadInvoice({ code: /^\s*<!doctype html/i.test(xml) ? 'notAnInvoice' : 'xmlHasDoctype' });
  });
  parser.on('error', () => {
    throw new BadInvoice({ code: 'brokenXml' });
  });
  parser.write(xml.trim()).end();
  const [root] = top.children;
  if (!root || open.length > 1) throw new BadInvoice({ code: 'brokenXml' });
  // Files that were joined end to end have several.
  return top.children.length > 1 ? top : root;
}

/** The elements at a path of names, such as `detalles/detalle`. */
export function allAt(element: XmlElement | undefined, path: string): XmlElement[] {
  return path
    .split('/')
    .reduce(
      (found, name) => found.flatMap(({ children }) => children.filter((child) => child.name === name)),
      element ? [element] : [],
    );
}

/** The outermost elements that pass a test, at any depth. */
export function outermost(element: XmlElement, test: (element: XmlElement) => boolean): XmlElement[] {
  return test(element) ? [element] : element.children.flatMap((child) => outermost(child, test));
}

/** Neither schema allows a longer text in any element that we read. */
const LONGEST_TEXT = 1000;

/** On one line, and cut short: a seller's name or a plate is handled again for each line of its invoice. */
export function textIn({ text }: XmlElement): string {
  return text
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .slice(0, LONGEST_TEXT);
}

/** An empty element is one that is not there. */
export function textAt(element: XmlElement | undefined, path: string): string | undefined {
  const [found] = allAt(element, path);
  return (found && textIn(found)) || undefined;
}

function lastName(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

export function lacking(path: string): never {
  throw new BadInvoice({ code: 'invoiceLacks', params: { element: lastName(path) } });
}

export function misspelt(path: string, value: string): never {
  throw new BadInvoice({
    code: 'invoiceBadValue',
    params: { element: lastName(path), value: value.slice(0, 60) },
  });
}

export function requiredText(element: XmlElement | undefined, path: string): string {
  return textAt(element, path) ?? lacking(path);
}

/** Both schemas write a decimal with a point and no thousands marks. */
export function numberAt(element: XmlElement | undefined, path: string): number | undefined {
  const text = textAt(element, path);
  if (text === undefined) return undefined;
  return /^[-+]?(\d{1,18}(\.\d*)?|\.\d+)$/.test(text) ? Number(text) : misspelt(path, text);
}

export function requiredNumber(element: XmlElement | undefined, path: string): number {
  return numberAt(element, path) ?? lacking(path);
}
