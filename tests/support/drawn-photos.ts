import sharp from 'sharp';

/* Clean pictures that the reader is sure of. scripts/reading draws the hard ones that it is measured on. */

const FONT = `font-family="Liberation Mono, DejaVu Sans Mono, monospace"`;

function jpeg(width: number, height: number, shapes: string) {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${shapes}</svg>`;
  return sharp(Buffer.from(svg)).jpeg({ quality: 85 }).toBuffer();
}

/** A dashboard whose display also has a clock and a trip meter. The odometer is at the centre. */
export function drawPanel({ mileage, unit = 'km' }: { mileage: number; unit?: string }) {
  const dial = (x: number) =>
    `<circle cx="${x}" cy="300" r="120" fill="none" stroke="#ccc" stroke-width="6"/>`;
  const text = (y: number, size: number, words: string) =>
    `<text x="480" y="${y}" font-size="${size}" ${FONT} text-anchor="middle" fill="#ffb347">${words}</text>`;
  return jpeg(
    960,
    600,
    `<rect width="960" height="600" fill="#1b1d21"/>${dial(150)}${dial(810)}
     <rect x="310" y="180" width="340" height="240" rx="14" fill="#32200c"/>
     ${text(235, 30, '14:35')}${text(316, 48, `${mileage} ${unit}`)}${text(390, 30, 'TRIP 312.4')}`,
  );
}

interface DrawnReceipt {
  amount: number;
  /** With tax, which is 15%. */
  price: number;
  unit?: 'gal' | 'l';
  product?: string;
  number?: string;
  /** As YYYY-MM-DD. */
  date?: string;
}

/** A till's receipt. Its total is the amount times the price, to the cent. */
export function drawReceipt(receipt: DrawnReceipt) {
  const { amount, price, unit = 'gal', product = 'DIESEL', number = '001-002-000000107', date } = receipt;
  const total = Math.round(amount * price * 100) / 100;
  const rows = [
    ['ESTACION LOS ANDES'],
    [`FACTURA ${number}`],
    ...(date ? [[`FECHA ${date}`]] : []),
    [product],
    ['CANTIDAD', `${amount.toFixed(3)} ${unit.toUpperCase()}`],
    ['PRECIO', price.toFixed(3)],
    ['TOTAL', total.toFixed(2)],
    ['IVA 15%', ((total * 15) / 115).toFixed(2)],
    ['EFECTIVO', total.toFixed(2)],
  ];
  const print = rows.map(
    ([left, right = ''], index) =>
      `<text x="100" y="${150 + index * 64}">${left}</text><text x="620" y="${150 + index * 64}" text-anchor="end">${right}</text>`,
  );
  return jpeg(
    720,
    860,
    `<rect width="720" height="860" fill="#5a5148"/><rect x="60" y="60" width="600" height="740" fill="#f7f5ef"/>
     <g font-size="32" ${FONT} fill="#222">${print.join('')}</g>`,
  );
}
