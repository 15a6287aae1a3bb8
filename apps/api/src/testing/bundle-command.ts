import { symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';
import { scratchFolder } from './test-environment';

const fromRoot = (path) => fileURLToPath(new URL(`../../../../${path}`, import.meta.url));

/** The path of the `synchronia` command, built from source, which starts seconds sooner than tsx. */
export function bundleCommand() {
  const outdir = scratchFolder();
  writeFileSync(join(outdir, 'package.json'), '{"type":"module"}');
  for (const name of ['node_modules', 'apps']) {
    symlinkSync(fromRoot(name), join(outdir, name), 'junction');
  }
  const entryPoints = {
    main: fromRoot('apps/api/src/main.ts'),
    'embedded-thread': fromRoot('apps/api/src/platform/database/embedded-engine.ts'),
  };
  buildSync({
    ...{ entryPoints, outdir, bundle: true, splitting: true },
    ...{ platform: 'node', format: 'esm', packages: 'external' },
  });
  return join(outdir, 'main.js');
}
