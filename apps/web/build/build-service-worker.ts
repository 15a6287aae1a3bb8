import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { build, type Manifest, type Plugin } from 'vite';

// Keys of Vite's manifest. Every other chunk is kept only once it has been used.
const SHELL = ['shell.html', 'src/head-start/head-start.ts'];
const BROWSING_SCREENS = ['src/pages/deal-page.tsx', 'src/pages/favorites-page.tsx'];
const SWAHILI = ['../../libs/domain/src/messages/sw/catalogue.ts'];
// Kept also with the data saver on: the way to a voucher, and what tells of a failure.
const VITAL_SCREENS = [
  'src/pages/voucher-pages.tsx',
  '../../libs/design/src/feedback/toast-stack.tsx',
  '../../libs/design/src/pictures/failed.webp',
  '../../libs/ui/src/shell/sidebar-drawer.tsx',
];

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

async function precacheLists(outDir: string) {
  const read = (name: string) => readFile(join(outDir, name), 'utf8');
  const manifest: Manifest = JSON.parse(await read('.vite/manifest.json'));
  const unhashed = async (name: string) => ({
    url: `/${name}`,
    revision: createHash('sha256')
      .update(await read(name))
      .digest('hex'),
  });
  const hashed = (file: string) => ({ url: `/${file}`, revision: null });
  // Log out leads there. Its chunk is shared by both pages, so its key is not a source's path.
  const landing = Object.keys(manifest).filter((key) => manifest[key]?.name === 'landing');
  const shell = filesOf(manifest, [...SHELL, ...VITAL_SCREENS, ...landing]);
  const beyondShell = (entries: string[]) =>
    filesOf(manifest, entries)
      .filter((file) => !shell.includes(file))
      .map(hashed);
  return {
    shell: [await unhashed('shell.html'), await unhashed('favicon.svg'), ...shell.map(hashed)],
    browsingScreens: beyondShell(BROWSING_SCREENS),
    swahili: beyondShell(SWAHILI),
  };
}

/** Bundles `service-worker.js`, with the names of the files that it must keep. */
export function buildServiceWorker(): Plugin {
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
          PRECACHE: JSON.stringify(await precacheLists(outDir)),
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
