import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { build, type Manifest, type Plugin } from 'vite';

/** The scripts and style sheets of `entries`, and of all that they import statically. */
function filesOf(manifest: Manifest, entries: string[]) {
  const keys = new Set(entries);
  const files = new Set<string>();
  for (const key of keys) {
    const chunk = manifest[key];
    if (!chunk) throw new Error(`Offline use needs ${key}, which is not a chunk of the build.`);
    for (const file of [chunk.file, ...(chunk.css ?? [])]) files.add(file);
    for (const imported of chunk.imports ?? []) keys.add(imported);
  }
  return [...files];
}

/** A finished build, from which an app picks what its worker keeps. */
export interface Built {
  manifest: Manifest;
  filesOf(entries: string[]): string[];
  hashed(file: string): Kept;
  unhashed(name: string): Promise<Kept>;
}

interface Kept {
  url: string;
  revision: string | null;
}

async function readBuilt(outDir: string, base: string): Promise<Built> {
  const read = (name: string) => readFile(join(outDir, name), 'utf8');
  const manifest: Manifest = JSON.parse(await read('.vite/manifest.json'));
  return {
    manifest,
    filesOf: (entries) => filesOf(manifest, entries),
    hashed: (file) => ({ url: base + file, revision: null }),
    unhashed: async (name) => ({
      url: base + name,
      revision: createHash('sha256')
        .update(await read(name))
        .digest('hex'),
    }),
  };
}

/** Bundles `service-worker.js`, with the names of the files that it must keep. */
export function buildServiceWorker(precache: (built: Built) => Promise<object>): Plugin {
  return {
    name: 'build-service-worker',
    apply: 'build',

    async writeBundle() {
      const { config } = this.environment;
      const outDir = resolve(config.root, config.build.outDir);
      await build({
        root: config.root,
        configFile: false,
        publicDir: false,
        logLevel: 'error',
        define: {
          'process.env.NODE_ENV': '"production"',
          PRECACHE: JSON.stringify(await precache(await readBuilt(outDir, config.base))),
        },
        build: {
          outDir,
          target: config.build.target,
          emptyOutDir: false,
          rolldownOptions: {
            input: join(config.root, 'src/offline/service-worker.ts'),
            output: { format: 'iife', entryFileNames: 'service-worker.js' },
          },
        },
      });
    },
  };
}
