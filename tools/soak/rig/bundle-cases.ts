import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build, type Plugin } from 'esbuild';
import { fromRoot } from '../../bootstrap/workspace.mjs';

/** Some modules find the workspace from their own address. */
const keepAddresses: Plugin = {
  name: 'keep-addresses',
  setup: (bundler) =>
    bundler.onLoad({ filter: /\.(ts|mjs)$/ }, async ({ path }) => {
      const address = JSON.stringify(pathToFileURL(path));
      const source = await readFile(path, 'utf8');
      return { contents: source.replaceAll('import.meta.url', address), loader: 'default' };
    }),
};

/** One script for every case's process, which starts a second sooner than from TypeScript. */
export async function bundleCases(product: string) {
  const outfile = join(product, 'case-process.mjs');
  await build({
    entryPoints: [fromRoot('tools/soak/case-process.ts')],
    outfile,
    tsconfig: fromRoot('tsconfig.base.json'),
    plugins: [keepAddresses],
    ...{ bundle: true, platform: 'node', format: 'esm', packages: 'external' },
  });
  return outfile;
}
