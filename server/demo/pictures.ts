import sharp from 'sharp';
import type { DemoLog } from './history';

async function render(width: number, height: number, content: string): Promise<Blob> {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" font-family="monospace">${content}</svg>`;
  return new Blob([(await sharp(Buffer.from(svg)).jpeg().toBuffer()) as BlobPart]);
}

export function drawPanel({ mileage, fuelGaugeFinal }: DemoLog): Promise<Blob> {
  const ticks = Array.from(
    { length: 9 },
    (_, eighth) =>
      `<line y1="-170" y2="${eighth % 4 ? -152 : -138}" stroke="${eighth ? '#dfe6ee' : '#ff5c4d'}" stroke-width="6" transform="rotate(${eighth * 15 - 60})"/>`,
  );
  return render(
    640,
    480,
    `<rect width="640" height="480" fill="#11161c"/>
    <g transform="translate(320 250)">
      ${ticks.join('')}
      <line y2="-150" stroke="#ff8a3d" stroke-width="7" transform="rotate(${fuelGaugeFinal * 1.2 - 60})"/>
      <circle r="20" fill="#39434f"/>
      <g fill="#dfe6ee" font-size="34" text-anchor="middle"><text x="-180" y="-60">E</text><text x="180" y="-60">F</text></g>
    </g>
    <rect x="160" y="320" width="320" height="80" rx="10" fill="#a9c2a0"/>
    <text x="320" y="376" font-size="46" text-anchor="middle" fill="#15210f">${mileage} km</text>`,
  );
}

export function drawBill(log: DemoLog): Promise<Blob> {
  const lines = [
    ['Factura', log.receiptNumber],
    ['Galones', log.fuelAmount?.toFixed(3)],
    ['Precio', log.fuelCost?.toFixed(3)],
    ['IVA 15%', Number(log.tax).toFixed(2)],
    ['TOTAL USD', log.totalExpense?.toFixed(2)],
  ].map(
    ([label, value], index) =>
      `<text x="95" y="${220 + index * 60}">${String(label)}</text><text x="385" y="${220 + index * 60}" text-anchor="end">${String(value)}</text>`,
  );
  return render(
    480,
    640,
    `<rect width="480" height="640" fill="#6b5d4f"/>
    <g transform="rotate(-2 240 320)" font-size="22" fill="#26221e">
      <rect x="70" y="50" width="340" height="520" fill="#f6f3ea"/>
      <text x="240" y="120" text-anchor="middle" font-weight="bold">${log.station ?? ''}</text>
      <line x1="95" x2="385" y1="160" y2="160" stroke="#26221e" stroke-dasharray="6 5"/>
      ${lines.join('')}
    </g>`,
  );
}
