import sharp from 'sharp';

let made = 0;

/** A small JPEG. No two are alike, so that two bills are never taken for the same one. */
export async function photoBytes(width = 320, height = 240) {
  made += 1;
  const stripes = Array.from({ length: 16 }, (_, bit) =>
    (made >> bit) & 1 ? `<rect x="${bit * 6}%" width="5%" height="50%" fill="#222"/>` : '',
  );
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}"><rect width="100%" height="100%" fill="#e8d9a0"/>${stripes.join('')}</svg>`;
  return sharp(Buffer.from(svg)).jpeg().toBuffer();
}

export async function photo() {
  return new File([await photoBytes()], 'photo.jpg', { type: 'image/jpeg' });
}

/** For Playwright's `setInputFiles`. */
export async function photoUpload() {
  return { name: 'photo.jpg', mimeType: 'image/jpeg', buffer: await photoBytes(1200, 900) };
}

/** A document of one blank page. */
export function pdf(name = 'paper.pdf') {
  const objects = [
    '/Type/Catalog/Pages 2 0 R',
    '/Type/Pages/Kids[3 0 R]/Count 1',
    '/Type/Page/Parent 2 0 R/MediaBox[0 0 99 99]',
  ];
  const body = objects.map((entries, index) => `${index + 1} 0 obj<<${entries}>>endobj\n`).join('');
  return new File([`%PDF-1.4\n${body}trailer<</Root 1 0 R>>\n%%EOF\n`], name, { type: 'application/pdf' });
}
