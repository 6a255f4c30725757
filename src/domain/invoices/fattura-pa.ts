import { isCalendarDate } from '@/domain/calendar';
import type { FuelType } from '@/domain/fuel/fuel-types';
import { sum } from '@/domain/fuel/statistics';
import { billLines, inCents, spread, type Invoice, type InvoiceLine } from './invoice';
import { fuelOfLine } from './products';
import {
  allAt,
  lacking,
  misspelt,
  numberAt,
  requiredNumber,
  requiredText,
  textAt,
  type XmlElement,
} from './xml';

/* Italy's `FatturaElettronica`, in version 1.2 of its schema. One file may hold several, each a body. */

/** The customs codes that go with the type CARB. */
const PRODUCTS = new Map<string, FuelType>([
  ['27101245', 'regular'],
  ['27101249', 'premium'],
  ['27101943', 'diesel'],
  ['27102011', 'diesel'],
]);

/** The exchange system lets a summary's taxable amount miss its lines by one euro. */
const ROUNDING_CENTS = 100;

export function isFatturaPa({ name }: XmlElement): boolean {
  return name === 'FatturaElettronica';
}

/** The schema's dates may end in a zone. */
function dayAt(element: XmlElement | undefined, path: string): string | undefined {
  const written = textAt(element, path);
  if (written === undefined) return undefined;
  return isCalendarDate(written.slice(0, 10)) ? written.slice(0, 10) : misspelt(path, written);
}

function ofType(line: XmlElement, path: string, name: string, type: string): XmlElement | undefined {
  return allAt(line, path).find((element) => textAt(element, name)?.toUpperCase() === type);
}

function fuelOf(line: XmlElement, description: string): InvoiceLine['fuel'] {
  const article = ofType(line, 'CodiceArticolo', 'CodiceTipo', 'CARB');
  const coded = PRODUCTS.get(textAt(article, 'CodiceValore')?.replace(/\D/g, '') ?? '');
  const fuel = fuelOfLine(description, coded) ?? (article && { type: coded });
  if (!fuel) return undefined;
  const [amount, unit] = [numberAt(line, 'Quantita'), textAt(line, 'UnitaMisura')];
  if (unit !== undefined && /^kg/i.test(unit)) return fuel.type === 'cng' ? { ...fuel, amount } : fuel;
  // A station that bills an amount of money writes one piece, or 1 with no unit.
  const isLitres = unit === undefined ? amount !== 1 && fuel.type !== 'cng' : /^l/i.test(unit);
  return isLitres ? { ...fuel, amount, unit: 'l' } : fuel;
}

/** Each line's net and tax in cents, such that those of a rate add up to its summaries. */
function moneyOf(lines: XmlElement[], summaries: XmlElement[]): Map<XmlElement, [net: number, tax: number]> {
  const byRate = new Map<number, { own: XmlElement[]; theirs: XmlElement[] }>();
  for (const [side, elements] of [['own', lines] as const, ['theirs', summaries] as const]) {
    for (const element of elements) {
      const rate = requiredNumber(element, 'AliquotaIVA');
      const group = byRate.get(rate) ?? { own: [], theirs: [] };
      group[side].push(element);
      byRate.set(rate, group);
    }
  }
  const money = new Map<XmlElement, [number, number]>();
  for (const [rate, { own, theirs }] of byRate) {
    const exact = own.map((line) => inCents(requiredNumber(line, 'PrezzoTotale')));
    if (theirs.length === 0 && exact.some(Boolean)) lacking('DatiRiepilogo');
    const summed = (name: string): number => sum(theirs.map((one) => inCents(requiredNumber(one, name))));
    const taxable = summed('ImponibileImporto');
    const nets = spread(Math.abs(taxable - sum(exact)) <= ROUNDING_CENTS ? taxable : sum(exact), exact);
    const taxes = spread(
      summed('Imposta'),
      exact.map((net) => (net * rate) / 100),
    );
    own.forEach((line, at) => money.set(line, [nets[at] ?? 0, taxes[at] ?? 0]));
  }
  return money;
}

/** Programs write headings and legal notes as lines with no quantity and no price. */
function isRemark(line: XmlElement): boolean {
  return requiredNumber(line, 'PrezzoTotale') === 0 && !numberAt(line, 'Quantita');
}

/** Some programs put the plate where the schema means the carrier's vehicle. */
function carrierPlateOf(body: XmlElement): string | undefined {
  const written = textAt(body, 'DatiGenerali/DatiTrasporto/MezzoTrasporto') ?? '';
  return /\b[A-Z]{2} ?\d{3} ?[A-Z]{2}\b/i.exec(written)?.[0];
}

function sellerOf(header: XmlElement | undefined): Invoice['seller'] {
  const [seller] = allAt(header, 'CedentePrestatore');
  const [names] = allAt(seller, 'DatiAnagrafici/Anagrafica');
  const person = [textAt(names, 'Nome'), textAt(names, 'Cognome')].filter(Boolean).join(' ');
  const address = ['Indirizzo', 'NumeroCivico', 'Comune'].flatMap(
    (name) => textAt(seller, `Sede/${name}`) ?? [],
  );
  return {
    name: textAt(names, 'Denominazione') ?? (person || lacking('Denominazione')),
    taxId: requiredText(seller, 'DatiAnagrafici/IdFiscaleIVA/IdCodice'),
    address: address.join(', ') || undefined,
  };
}

type Parties = Pick<Invoice, 'seller' | 'buyerTaxIds'>;

/** Reads the header once for all the bodies. If it is wrong, each of them fails in the same way. */
function partiesReader(header: XmlElement | undefined): () => Parties {
  try {
    const [buyer] = allAt(header, 'CessionarioCommittente/DatiAnagrafici');
    const buyerTaxIds = ['IdFiscaleIVA/IdCodice', 'CodiceFiscale'].flatMap(
      (path) => textAt(buyer, path) ?? [],
    );
    const seller = sellerOf(header);
    return () => ({ seller, buyerTaxIds });
  } catch (error) {
    return () => {
      throw error;
    };
  }
}

function readBody(readParties: () => Parties, body: XmlElement): Invoice {
  const [general] = allAt(body, 'DatiGenerali/DatiGeneraliDocumento');
  const [type, number] = [requiredText(general, 'TipoDocumento'), requiredText(general, 'Numero')];
  const issued = dayAt(general, 'Data') ?? lacking('Data');
  const details = allAt(body, 'DatiBeniServizi/DettaglioLinee').filter((line) => !isRemark(line));
  if (details.length === 0) lacking('DettaglioLinee');
  const summaries = allAt(body, 'DatiBeniServizi/DatiRiepilogo');
  const [money, carrierPlate] = [moneyOf(details, summaries), carrierPlateOf(body)];
  const sales = details.map((line) => {
    const description = textAt(line, 'Descrizione') ?? '';
    const [net, tax] = money.get(line) ?? [0, 0];
    const plate = textAt(ofType(line, 'AltriDatiGestionali', 'TipoDato', 'TARGA'), 'RiferimentoTesto');
    return {
      day: dayAt(line, 'DataInizioPeriodo') ?? issued,
      description,
      plate: plate ?? carrierPlate,
      fuel: fuelOf(line, description),
      total: net + tax,
      tax,
    };
  });
  const asked =
    numberAt(general, 'ImportoTotaleDocumento') ??
    sum(summaries.map((one) => requiredNumber(one, 'ImponibileImporto') + requiredNumber(one, 'Imposta')));
  const { seller, buyerTaxIds } = readParties();
  return {
    format: 'fatturaPa',
    // A seller numbers its invoices, and apart from them its credit notes, anew each year.
    key: [seller.taxId, issued.slice(0, 4), type === 'TD04' ? 'credit' : 'invoice', number].join(' '),
    number,
    seller,
    buyerTaxIds,
    currency: textAt(general, 'Divisa') ?? 'EUR',
    ...billLines(sales, Math.round(inCents(asked)), type === 'TD04'),
  };
}

/** One function for each invoice of the file, so that one that cannot be read spoils no other. */
export function fatturaReaders(document: XmlElement): (() => Invoice)[] {
  const [header] = allAt(document, 'FatturaElettronicaHeader');
  const bodies = allAt(document, 'FatturaElettronicaBody');
  if (bodies.length === 0) lacking('FatturaElettronicaBody');
  const readParties = partiesReader(header);
  return bodies.map((body) => () => readBody(readParties, body));
}
