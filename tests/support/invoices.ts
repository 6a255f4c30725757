import { checkDigitOf } from '@/domain/invoices/sri';

/* Invoices written after the published schemas. Every company and number in them is made up. */

export interface SriLine {
  code?: string;
  description?: string;
  gallons?: number;
  net?: number;
  vat?: number;
}

export interface SriOptions {
  sequence?: number;
  /** dd/mm/yyyy */
  date?: string;
  plate?: string;
  buyer?: string;
  lines?: SriLine[];
  /** What it asks for, where that is not the sum of its lines. */
  asked?: number;
  isCredit?: boolean;
}

const RUC = '1790000001001';

export function accessKey({ sequence = 107, date = '14/03/2025', isCredit }: SriOptions = {}): string {
  const serial = String(sequence).padStart(9, '0');
  const digits = `${date.replaceAll('/', '')}${isCredit ? '04' : '01'}${RUC}2001002${serial}123456781`;
  return digits + checkDigitOf(digits);
}

export function sriInvoice(options: SriOptions = {}): string {
  const {
    sequence = 107,
    date = '14/03/2025',
    plate = 'PBA0123',
    buyer = '0990000002001',
    isCredit,
  } = options;
  const [root, info, total, code] = isCredit
    ? ['notaCredito', 'infoNotaCredito', 'valorModificacion', 'codigoInterno']
    : ['factura', 'infoFactura', 'importeTotal', 'codigoPrincipal'];
  const lines = (options.lines ?? [{}]).map((line) => ({
    ...{ code: '0101 ', description: 'EXTRA', gallons: 4.166667, net: 8.93, vat: 1.07 },
    ...line,
  }));
  const asked = options.asked ?? lines.reduce((sum, { net, vat }) => sum + net + vat, 0);
  const details = lines.map(
    (line) => `<detalle>
      <${code}>${line.code}</${code}><descripcion>${line.description}</descripcion>
      <cantidad>${line.gallons.toFixed(6)}</cantidad><precioUnitario>${(line.net / line.gallons).toFixed(6)}</precioUnitario>
      <precioSinSubsidio>3.100000</precioSinSubsidio><descuento>0.00</descuento>
      <precioTotalSinImpuesto>${line.net.toFixed(2)}</precioTotalSinImpuesto>
      <impuestos><impuesto><codigo>2</codigo><codigoPorcentaje>2</codigoPorcentaje><tarifa>12.00</tarifa>
        <baseImponible>${line.net.toFixed(2)}</baseImponible><valor>${line.vat.toFixed(2)}</valor></impuesto></impuestos>
    </detalle>`,
  );
  return `<?xml version="1.0" encoding="UTF-8"?>
<${root} id="comprobante" version="1.1.0">
  <infoTributaria>
    <ambiente>2</ambiente><tipoEmision>1</tipoEmision>
    <razonSocial>COMBUSTIBLES PEÑA &amp; HIJOS S.A.</razonSocial><nombreComercial>Estación Peña</nombreComercial>
    <ruc>${RUC}</ruc><claveAcceso>${accessKey(options)}</claveAcceso><codDoc>${isCredit ? '04' : '01'}</codDoc>
    <estab>001</estab><ptoEmi>002</ptoEmi><secuencial>${String(sequence).padStart(9, '0')}</secuencial>
    <dirMatriz>Av. de los Volcanes 100</dirMatriz>
  </infoTributaria>
  <${info}>
    <fechaEmision>${date}</fechaEmision><identificacionComprador>${buyer}</identificacionComprador>
    <totalSubsidio>4.46</totalSubsidio><${total}>${asked.toFixed(2)}</${total}><moneda>DOLAR</moneda>
    ${isCredit ? '' : `<placa>${plate}</placa>`}
  </${info}>
  <detalles>${details.join('')}</detalles>
  ${isCredit ? `<infoAdicional><campoAdicional nombre="Placa">${plate}</campoAdicional></infoAdicional>` : ''}
</${root}>`;
}

export function authorised(invoice: string, state = 'AUTORIZADO'): string {
  return `<autorizacion><estado>${state}</estado><fechaAutorizacion>2025-03-16T08:00:00-05:00</fechaAutorizacion>
    <comprobante><![CDATA[
      ${invoice}]]></comprobante></autorizacion>`;
}

export interface ItalianLine {
  description?: string;
  code?: string;
  litres?: number;
  net: number;
  rate?: number;
  day?: string;
  plate?: string;
}

/** `summaries` are each a rate, its taxable amount and its tax. */
export function fatturaPa(lines: ItalianLine[], summaries: number[][], type = 'TD01'): string {
  const details = lines.map(
    ({ description = 'Gasolio', code, litres, net, rate = 22, day, plate }, at) => `<DettaglioLinee>
      <NumeroLinea>${at + 1}</NumeroLinea>
      ${code ? `<CodiceArticolo><CodiceTipo>CARB</CodiceTipo><CodiceValore>${code}</CodiceValore></CodiceArticolo>` : ''}
      <Descrizione>${description}</Descrizione>
      ${litres ? `<Quantita>${litres.toFixed(2)}</Quantita><UnitaMisura>LT</UnitaMisura>` : ''}
      ${day ? `<DataInizioPeriodo>${day}</DataInizioPeriodo>` : ''}
      <PrezzoUnitario>${(net / (litres ?? 1)).toFixed(8)}</PrezzoUnitario><PrezzoTotale>${net.toFixed(8)}</PrezzoTotale>
      <AliquotaIVA>${rate.toFixed(2)}</AliquotaIVA>
      ${plate ? `<AltriDatiGestionali><TipoDato>Targa</TipoDato><RiferimentoTesto>${plate}</RiferimentoTesto></AltriDatiGestionali>` : ''}
    </DettaglioLinee>`,
  );
  const sums = summaries.map(
    ([rate, taxable, tax]) =>
      `<DatiRiepilogo><AliquotaIVA>${rate?.toFixed(2)}</AliquotaIVA><ImponibileImporto>${taxable?.toFixed(2)}</ImponibileImporto><Imposta>${tax?.toFixed(2)}</Imposta></DatiRiepilogo>`,
  );
  const party = (id: string, name: string): string =>
    `<DatiAnagrafici><IdFiscaleIVA><IdPaese>IT</IdPaese><IdCodice>${id}</IdCodice></IdFiscaleIVA><Anagrafica><Denominazione>${name}</Denominazione></Anagrafica></DatiAnagrafici>`;
  return `<?xml version="1.0" encoding="UTF-8"?>
<p:FatturaElettronica versione="FPR12" xmlns:p="http://ivaservizi.agenziaentrate.gov.it/docs/xsd/fatture/v1.2">
  <FatturaElettronicaHeader>
    <CedentePrestatore>${party('01234567890', 'Carburanti Città Alta S.r.l.')}<Sede><Indirizzo>Via dei Colli 1</Indirizzo><Comune>Bergamo</Comune></Sede></CedentePrestatore>
    <CessionarioCommittente>${party('09876543210', 'Trasporti Esempio S.r.l.')}</CessionarioCommittente>
  </FatturaElettronicaHeader>
  <FatturaElettronicaBody>
    <DatiGenerali><DatiGeneraliDocumento><TipoDocumento>${type}</TipoDocumento><Divisa>EUR</Divisa><Data>2025-03-31</Data><Numero>412/C</Numero></DatiGeneraliDocumento></DatiGenerali>
    <DatiBeniServizi>${details.join('')}${sums.join('')}</DatiBeniServizi>
  </FatturaElettronicaBody>
</p:FatturaElettronica>`;
}
