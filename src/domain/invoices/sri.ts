import { isCalendarDate } from '@/domain/calendar';
import type { FuelType } from '@/domain/fuel/fuel-types';
import { sum } from '@/domain/fuel/statistics';
import { billLines, inCents, type Invoice, type InvoiceLine } from './invoice';
import { fuelOfLine } from './products';
import {
  allAt,
  BadInvoice,
  lacking,
  misspelt,
  numberAt,
  requiredNumber,
  requiredText,
  textAt,
  textIn,
  type XmlElement,
} from './xml';

/* Ecuador's `factura` and `notaCredito`, in versions 1.0.0 to 2.1.0 of the SRI's schemas. */

const PRODUCTS = new Map<string, FuelType>([
  ['0101', 'regular'],
  ['0103', 'premium'],
  ['0174', 'ecopais'],
  ['0104', 'diesel'],
  ['0121', 'diesel'],
]);

/** A credit note has the same parts as an invoice, under other names. */
const NAMES = {
  factura: { info: 'infoFactura', total: 'importeTotal', codes: ['codigoPrincipal', 'codigoAuxiliar'] },
  notaCredito: {
    info: 'infoNotaCredito',
    total: 'valorModificacion',
    codes: ['codigoInterno', 'codigoAdicional', 'codigoPrincipal'],
  },
};

const NO_VEHICLE = 'ZZZ9999';
const TEST_ENVIRONMENT = '1';

export function isSriDocument({ name }: XmlElement): boolean {
  return Object.hasOwn(NAMES, name);
}

/** The last digit of an access key, given the 48 before it. */
export function checkDigitOf(digits: string): number {
  const weighted = [...digits].reverse().map((digit, at) => Number(digit) * (2 + (at % 6)));
  const check = 11 - (sum(weighted) % 11);
  return check === 11 ? 0 : check === 10 ? 1 : check;
}

function accessKeyOf(document: XmlElement): string {
  const key = requiredText(document, 'infoTributaria/claveAcceso');
  if (!/^\d{49}$/.test(key)) misspelt('claveAcceso', key);
  if (checkDigitOf(key.slice(0, -1)) !== Number(key.at(-1)))
    throw new BadInvoice({ code: 'wrongCheckDigit', params: { key } });
  return key;
}

function dayOf(info: XmlElement): string {
  const written = requiredText(info, 'fechaEmision');
  const day = written.replace(/^(\d\d)\/(\d\d)\/(\d{4})$/, '$3-$2-$1');
  return isCalendarDate(day) ? day : misspelt('fechaEmision', written);
}

function plateOf(document: XmlElement, info: XmlElement): string | undefined {
  const added = allAt(document, 'infoAdicional/campoAdicional').find(({ attributes }) =>
    /placa/i.test(attributes.nombre ?? ''),
  );
  const plate = (textAt(info, 'placa') ?? (added && textIn(added)))?.toUpperCase().replace(/[\s-]/g, '');
  return plate && plate !== NO_VEHICLE && /[1-9]/.test(plate) ? plate : undefined;
}

function saleOf(detail: XmlElement, codes: string[]): Omit<InvoiceLine, 'day' | 'billed'> {
  const description = textAt(detail, 'descripcion') ?? '';
  const coded = codes.map((name) => PRODUCTS.get(textAt(detail, name) ?? '')).find(Boolean);
  const fuel = fuelOfLine(description, coded);
  const taxes = allAt(detail, 'impuestos/impuesto').map((tax) => ({
    isVat: textAt(tax, 'codigo') === '2',
    cents: Math.round(inCents(requiredNumber(tax, 'valor'))),
  }));
  const net = Math.round(inCents(requiredNumber(detail, 'precioTotalSinImpuesto')));
  return {
    description,
    fuel: fuel && { ...fuel, amount: numberAt(detail, 'cantidad'), unit: 'gal' },
    total: net + sum(taxes.map(({ cents }) => cents)),
    tax: sum(taxes.map(({ isVat, cents }) => (isVat ? cents : 0))),
  };
}

export function readSri(document: XmlElement): Invoice {
  const isCredit = document.name === 'notaCredito';
  const names = isCredit ? NAMES.notaCredito : NAMES.factura;
  const issuer = allAt(document, 'infoTributaria')[0] ?? lacking('infoTributaria');
  const info = allAt(document, names.info)[0] ?? lacking(names.info);
  const [key, day, plate] = [accessKeyOf(document), dayOf(info), plateOf(document, info)];
  const sales = allAt(document, 'detalles/detalle').map((detail) => ({
    day,
    plate,
    ...saleOf(detail, names.codes),
  }));
  if (sales.length === 0) lacking('detalle');
  const asked = numberAt(info, names.total);
  const total = asked === undefined ? sum(sales.map((sale) => sale.total)) : inCents(asked);
  const { lines, warnings } = billLines(sales, total, isCredit);
  if (textAt(issuer, 'ambiente') === TEST_ENVIRONMENT) warnings.push({ code: 'testInvoice' });
  return {
    format: 'sri',
    key,
    number: ['estab', 'ptoEmi', 'secuencial'].map((name) => requiredText(issuer, name)).join('-'),
    seller: {
      name: textAt(issuer, 'nombreComercial') ?? requiredText(issuer, 'razonSocial'),
      taxId: requiredText(issuer, 'ruc'),
      address: textAt(info, 'dirEstablecimiento') ?? textAt(issuer, 'dirMatriz'),
    },
    buyerTaxIds: [textAt(info, 'identificacionComprador') ?? []].flat(),
    currency: 'USD',
    lines,
    warnings,
  };
}
