import { runnerImport } from 'vite';

/** Imports a source that finds files with `import.meta.glob`, which Playwright does not have. */
export async function throughVite(path: string) {
  return (await runnerImport(path, { resolve: { tsconfigPaths: true } })).module;
}
