import { sourcePath } from './first-pages.js';

/** @typedef {import('vite').Rolldown.OutputChunk} Chunk */
/** @typedef {(Chunk | import('vite').Rolldown.OutputAsset)[]} Output */

/** The libraries of the back office, which a phone at the pump should never have to download. */
const DESK_LIBRARIES = /node_modules\/(@mui\/x-data-grid|@nivo|jspdf|html2canvas|canvg|dompurify)\//;

/**
 * The source files and packages in a chunk, as paths from the project's root.
 * @param {Chunk} chunk
 */
export function sourcesOf(chunk) {
  return Object.entries(chunk.modules)
    .filter(([, { renderedLength }]) => renderedLength > 0)
    .map(([id]) => sourcePath(id));
}

/**
 * These chunks, and all that they need before they can run.
 * @param {Chunk[]} chunks
 * @param {Chunk[]} starts
 */
export function withImports(chunks, starts) {
  const needed = new Set(starts);
  for (const { imports } of needed) {
    for (const chunk of chunks) if (imports.includes(chunk.fileName)) needed.add(chunk);
  }
  return [...needed];
}

/**
 * The scripts that would load one of the back office's libraries. A worker's, such as the one that draws labels
 * with jspdf, is bundled apart and arrives as an asset. Only the one that reads photos is for the pump.
 * @param {Output} output
 */
export function deskFilesIn(output) {
  const chunks = output.filter((file) => file.type === 'chunk');
  const needsLibrary = (/** @type {Chunk} */ chunk) =>
    withImports(chunks, [chunk])
      .flatMap(sourcesOf)
      .some((source) => DESK_LIBRARIES.test(source));
  return output
    .filter((file) =>
      file.type === 'chunk' ? needsLibrary(file) : /^static\/(?!reading-worker-).*\.js$/.test(file.fileName),
    )
    .map(({ fileName }) => fileName);
}
