import type { Problem } from '@/domain/problem';
import { fatturaReaders, isFatturaPa } from './fattura-pa';
import type { Invoice } from './invoice';
import { isSriDocument, readSri } from './sri';
import { allAt, BadInvoice, lacking, outermost, parseXml, textAt, type XmlElement } from './xml';

export interface InvoiceFile {
  invoices: Invoice[];
  problems: Problem[];
}

/** The SRI's answer, which programs name as they like: `autorizacion`, `Authorization`. */
function isAuthorisation({ children }: XmlElement): boolean {
  const has = (name: string): boolean => children.some((child) => child.name === name);
  return has('comprobante') || (has('estado') && (has('fechaAutorizacion') || has('mensajes')));
}

function isAuthorised(answer: XmlElement): boolean {
  return (textAt(answer, 'estado') ?? 'AUTORIZADO').toUpperCase() === 'AUTORIZADO';
}

function accessKeyIn(answer: XmlElement): string | undefined {
  return /<claveAcceso>\s*(\d{49})/.exec(allAt(answer, 'comprobante')[0]?.text ?? '')?.[1];
}

function readAuthorised(answer: XmlElement): Invoice {
  if (!isAuthorised(answer)) {
    const state = textAt(answer, 'estado')?.slice(0, 60) ?? '';
    throw new BadInvoice({ code: 'invoiceNotAuthorised', params: { state } });
  }
  const [wrapper] = allAt(answer, 'comprobante');
  if (!wrapper || (wrapper.children.length === 0 && !wrapper.text.trim())) lacking('comprobante');
  // An answer that was saved from a browser has its CDATA escaped too.
  const document =
    wrapper.children[0] ?? parseXml(wrapper.text.trim().replace(/^<!\[CDATA\[([^]*)\]\]>$/, '$1'));
  if (!isSriDocument(document)) throw new BadInvoice({ code: 'notAnInvoice' });
  return readSri(document);
}

function readersIn(root: XmlElement): (() => Invoice)[] {
  const found = outermost(root, (one) => isFatturaPa(one) || isSriDocument(one) || isAuthorisation(one));
  if (found.length === 0) throw new BadInvoice({ code: 'notAnInvoice' });
  const answers = found.filter(isAuthorisation);
  const granted = new Set(answers.filter(isAuthorised).map(accessKeyIn));
  return found.flatMap((element) => {
    if (isFatturaPa(element)) return fatturaReaders(element);
    if (isSriDocument(element)) return () => readSri(element);
    // The SRI lists the attempts that it refused beside the one that it granted.
    const key = accessKeyIn(element);
    const wasGrantedLater = !isAuthorised(element) && (key ? granted.has(key) : granted.size > 0);
    return wasGrantedLater ? [] : () => readAuthorised(element);
  });
}

/** The invoices of an XML file, and why any of them, or the whole file, cannot be read. */
export function readInvoices(xml: string): InvoiceFile {
  const file: InvoiceFile = { invoices: [], problems: [] };
  const attempt = (read: () => unknown): void => {
    try {
      read();
    } catch (error) {
      if (!(error instanceof BadInvoice)) throw error;
      file.problems.push(error.problem);
    }
  };
  attempt(() => {
    if (!/^\s*</.test(xml)) throw new BadInvoice({ code: 'notAnInvoice' });
    for (const read of readersIn(parseXml(xml))) attempt(() => file.invoices.push(read()));
  });
  return file;
}
