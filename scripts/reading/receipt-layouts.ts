/*
 * Receipts of our own invention, as rows of text. A tab parts the columns: the first is set left, the last right.
 * A row that starts with ^ is centred, and one with ! is printed large.
 */

/** A sale, with each figure written as the layout's country writes it. */
export interface Sale {
  amount: string;
  /** As the pump shows it: with tax, unless the layout's prices are without. */
  price: string;
  /** The amount times the price. */
  line: string;
  discount: string;
  /** What the fuel cost in the end. */
  total: string;
  net: string;
  tax: string;
  /** The fuel and the layout's `extra`, and the tax in that. */
  bill: string;
  billTax: string;
  serial: string;
  accessKey: string;
  y: string;
  m: string;
  d: string;
  /** The line's figure times a factor, for decoys. */
  times(factor: number): string;
}

export interface Layout {
  name: string;
  unit: 'l' | 'gal';
  locale: string;
  currencyDecimals?: number;
  amountDecimals: number;
  price: { about: number; decimals: number; isNet?: boolean };
  rate: number;
  hasDiscount?: boolean;
  /** What the other lines of the bill come to. */
  extra?: number;
  printsTax?: boolean;
  number(sale: Sale): string;
  rows(sale: Sale): string;
}

const sriNumber = ({ serial }: Sale): string => `002-011-${serial.padStart(9, '0')}`;

/** The reader was tuned on these. */
export const TUNING_LAYOUTS: Layout[] = [
  {
    ...{ name: 'ecuador', unit: 'gal', locale: 'en', amountDecimals: 4, rate: 0.15, number: sriNumber },
    price: { about: 2.2, decimals: 6, isNet: true },
    rows: (s) => `^ESTACION DE SERVICIO EL MIRADOR
^RUC 1790012344001
^Av. de los Volcanes y Calle 9
FACTURA No. ${sriNumber(s)}
CLAVE DE ACCESO
${s.accessKey.slice(0, 30)}
${s.accessKey.slice(30)}
Fecha: ${s.d}/${s.m}/${s.y} 14:32
Cliente: TRANSPORTES DEL VALLE
Placa: PBA4821
Producto\tCant.\tP.Unit\tTotal
EXTRA\t${s.amount}\t${s.price}\t${s.line}
Subtotal 15%\t${s.net}
Descuento\t0.00
IVA 15%\t${s.tax}
!TOTAL\t${s.total}
Valor total sin subsidio\t${s.times(1.31)}
Ahorro por subsidio\t${s.times(0.16)}
Forma de pago: EFECTIVO
^Gracias por su compra`,
  },
  {
    ...{ name: 'spain', unit: 'l', locale: 'es', amountDecimals: 2, rate: 0.21, hasDiscount: true },
    price: { about: 1.55, decimals: 3 },
    number: (s) => `T-${s.serial}`,
    rows: (s) => `^E.S. LA ENCINA S.L.
^CIF B12345674
^Ctra. del Molino km 12,5
Factura simplificada T-${s.serial}
${s.d}-${s.m}-${s.y}\t09:14
PRODUCTO\tPRECIO\tLITROS\tIMPORTE
Gasóleo A\t${s.price}\t${s.amount}\t${s.line}
Descuento cliente\t-${s.discount}
!TOTAL EUR\t${s.total}
Base\t% IVA\tCuota
${s.net}\t21,00%\t${s.tax}
Tarjeta\t${s.total}
^Buen viaje`,
  },
  {
    ...{ name: 'united-states', unit: 'gal', locale: 'en', amountDecimals: 3, rate: 0, printsTax: false },
    price: { about: 3.5, decimals: 3 },
    number: (s) => s.serial,
    rows: (s) => `^WELCOME TO
^PINE RIDGE FUEL
^4410 COUNTY RD 12
DATE ${s.m}/${s.d}/${s.y.slice(2)} 7:41
INVOICE ${s.serial}
PUMP# 06
PRODUCT: UNLEADED
GALLONS:\t${s.amount}
PRICE/G:\t$${s.price}
FUEL SALE\t$${s.line}
CREDIT\t$${s.total}
AUTH # 084417
^THANK YOU`,
  },
  {
    ...{
      name: 'britain',
      unit: 'l',
      locale: 'en',
      amountDecimals: 2,
      rate: 0.2,
      extra: 20.85,
      printsTax: false,
    },
    price: { about: 1.48, decimals: 3 },
    number: (s) => s.serial,
    rows: (s) => `^Harbour Road Services
^VAT No 123 4567 82
Pump 4 Diesel\t£${s.line}
${s.amount} L @ ${(Number(s.price) * 100).toFixed(1)} p/L
AdBlue\t£15.45
10.30 L @ 150.0 p/L
Coffee 2 x 2.70\t£5.40
!TOTAL\t£${s.bill}
Visa Debit\t£${s.bill}
VAT 20%\t£${s.billTax}
Receipt No: ${s.serial}
${s.d}/${s.m}/${s.y} 18:05
^Please keep your receipt`,
  },
  {
    ...{ name: 'italy', unit: 'l', locale: 'it', amountDecimals: 2, rate: 0.22, printsTax: false },
    price: { about: 1.8, decimals: 3 },
    number: (s) => s.serial,
    rows: (s) => `^STAZIONE DI SERVIZIO
^VIA DEI TIGLI 40
^P.IVA 01234567897
Data ${s.d}/${s.m}/${s.y.slice(2)}\tOra 11:20
Ricevuta n. ${s.serial}
Erogatore\t3
Prodotto\tSENZA PIOMBO
Prezzo €/l\t${s.price}
Litri\t${s.amount}
!IMPORTO €\t${s.total}
^SCONTRINO NON FISCALE
^Arrivederci e grazie`,
  },
  {
    ...{
      name: 'china',
      unit: 'l',
      locale: 'en',
      amountDecimals: 2,
      rate: 0.13,
      hasDiscount: true,
      printsTax: false,
    },
    price: { about: 7.8, decimals: 2 },
    number: (s) => s.serial,
    rows: (s) => `^青山路加油站
^加油小票
流水号：${s.serial}
时间：${s.y}-${s.m}-${s.d} 16:08:22
油枪：5号
油品：92号车用汽油
单价：${s.price}元/升
数量：${s.amount}升
应收金额：${s.line}元
优惠金额：${s.discount}元
实付金额：${s.total}元
支付方式：微信
^谢谢惠顾`,
  },
  {
    ...{ name: 'france', unit: 'l', locale: 'fr', amountDecimals: 2, rate: 0.2 },
    price: { about: 1.75, decimals: 3 },
    number: (s) => s.serial,
    rows: (s) => `^RELAIS DES PEUPLIERS
^12 route de la Gare
Le ${s.d}/${s.m}/${s.y.slice(2)} à 08:31
CARTE BANCAIRE
MONTANT REEL
!^${s.total} EUR
Ticket No ${s.serial}
Pompe\t= 2
Carburant\t= SP95-E10
Quantité\t= ${s.amount} L
Prix unit.\t= ${s.price} EUR
TVA 20,00%\t= ${s.tax} EUR
^Merci et bonne route`,
  },
];

/** These are only ever measured on. One that the reader is mended for moves to the list above. */
export const HELD_OUT_LAYOUTS: Layout[] = [
  {
    ...{
      name: 'ecuador-captions',
      unit: 'gal',
      locale: 'en',
      amountDecimals: 3,
      rate: 0.15,
      number: sriNumber,
    },
    price: { about: 1.6, decimals: 4, isNet: true },
    rows: (s) => `^GASOLINERA RIO CLARO CIA. LTDA.
^Km 4 1/2 via a la Costa
^R.U.C.: 1790012344001
^OBLIGADO A LLEVAR CONTABILIDAD
Fact: ${sriNumber(s)}
Emisión: ${s.y}-${s.m}-${s.d} 06:55
Surtidor 2\tManguera 4
DIESEL PREMIUM
Galones:\t${s.amount}
Precio sin IVA:\t${s.price}
SUBTOTAL:\t$ ${s.net}
I.V.A. 15 %:\t$ ${s.tax}
VALOR A PAGAR:\t$ ${s.total}
Autorización SRI:
${s.accessKey.slice(0, 25)}
${s.accessKey.slice(25)}`,
  },
  {
    ...{
      name: 'colombia',
      unit: 'gal',
      locale: 'de',
      currencyDecimals: 0,
      amountDecimals: 3,
      rate: 0,
      printsTax: false,
    },
    price: { about: 15_600, decimals: 0 },
    number: (s) => s.serial,
    rows: (s) => `^EDS LAS PALMAS
^NIT 900.123.456-8
Recibo No. ${s.serial}
Fecha: ${s.y}/${s.m}/${s.d}\t10:02
Isla 1\tCara 2
Combustible: CORRIENTE
Volumen:\t${s.amount} G
PPU:\t$ ${s.price}
!Total:\t$ ${s.total}
Kilometraje: 84.210
Efectivo\t$ ${s.total}
^Vuelva pronto`,
  },
  {
    ...{
      name: 'australia',
      unit: 'l',
      locale: 'en',
      amountDecimals: 2,
      rate: 0.1,
      extra: 8.5,
      printsTax: false,
    },
    price: { about: 1.95, decimals: 3 },
    number: (s) => s.serial,
    rows: (s) => `!^Wattle Creek Roadhouse
^ABN 12 345 678 901
Tax Invoice #${s.serial}
${s.d}/${s.m}/${s.y}\t13:47
Meat pie\t$5.00
Unleaded 91 Pump 7
${s.amount}L @ $${s.price}/L\t$${s.line}
Iced tea 500ml\t$3.50
Total\t$${s.bill}
EFTPOS\t$${s.bill}
GST included\t$${s.billTax}
^Drive safely`,
  },
  {
    ...{ name: 'italy-till', unit: 'l', locale: 'it', amountDecimals: 2, rate: 0.22, hasDiscount: true },
    price: { about: 1.72, decimals: 3 },
    number: (s) => `0412-${s.serial}`,
    rows: (s) => `^CARBURANTI DEL LAGO SNC
^Strada Provinciale 18
^DOCUMENTO COMMERCIALE
^di vendita o prestazione
DESCRIZIONE\tIVA\tEURO
lt ${s.amount} x ${s.price}
GASOLIO\t22%\t${s.line}
Sconto fedeltà\t22%\t-${s.discount}
!TOTALE COMPLESSIVO\t${s.total}
di cui IVA\t${s.tax}
Pagamento elettronico\t${s.total}
Importo pagato\t${s.total}
^${s.d}-${s.m}-${s.y} 17:26
^DOCUMENTO N. 0412-${s.serial}`,
  },
  {
    ...{ name: 'china-table', unit: 'l', locale: 'en', amountDecimals: 2, rate: 0.13, printsTax: false },
    price: { about: 7.3, decimals: 2 },
    number: (s) => s.serial,
    rows: (s) => `!^东湖石油服务区
单号 ${s.serial}
日期 ${s.y}年${s.m}月${s.d}日
收银员 018
品名\t单价\t数量\t金额
0号柴油\t${s.price}\t${s.amount}\t${s.line}
合计\t￥${s.total}
现金\t￥${s.total}
本次积分 120
^欢迎再次光临`,
  },
];
