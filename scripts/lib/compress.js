import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';

/** Only the photo reader has files of this many bytes, and the usual level would double the time of a build. */
const LARGE_FILE = 4e6;

/**
 * Writes a gzip and a Brotli copy beside each text file, which the server sends as they are.
 * @param {string} folder
 */
export async function compressFolder(folder) {
  const names = await readdir(folder, { recursive: true });
  await Promise.all(
    names
      .filter((name) => /\.(js|css|html|svg|json|webmanifest|wasm)$/.test(name))
      .map(async (name) => {
        const file = join(folder, name);
        const content = await readFile(file);
        // The top quality takes twenty times as long, for a few percent.
        const level = content.length > LARGE_FILE ? 5 : 9;
        const params = { [constants.BROTLI_PARAM_QUALITY]: level };
        await writeFile(`${file}.gz`, await promisify(gzip)(content, { level }));
        await writeFile(`${file}.br`, await promisify(brotliCompress)(content, { params }));
      }),
  );
}
