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
