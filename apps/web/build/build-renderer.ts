import { readdir, readFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import type * as Domain from '@synchronia/domain';
import react from '@vitejs/plugin-react';
import { build, type InlineConfig, type Plugin, type Rolldown, runnerImport } from 'vite';
import { SUPPORTED } from '../../../libs/browser/build/explain-blank-page.ts';

// A page has its own title and description, and asks for its picture before anything else.
const PER_PAGE =
  /<title>.*?<\/title>|<meta\s+(charset|name="(viewport|description)").*?>|<link\s+rel="preload".*?>/gs;
const SCRIPTS = /<script.*?<\/script>|<link rel="modulepreload".*?>/gs;

const between = (page: string, start: string, end: string) =>
  page.slice(page.indexOf(start) + start.length, page.indexOf(end)).replace(/\n\s*/g, ' ');

const partsOf = (page: string) => ({
  head: between(page, '<head>', '</head>').replace(PER_PAGE, '').replace(SCRIPTS, ''),
  modules: [/type="module".*?src="(.*?)"/g, /rel="modulepreload".*?href="(.*?)"/g].flatMap((tag) =>
    [...page.matchAll(tag)].map(([, file]) => file),
  ),
});

/** Bundles what the server draws pages with, into a folder of the build that it does not serve. */
export function buildRenderer(): Plugin {
  return {
    name: 'build-renderer',
    apply: 'build',

    async writeBundle() {
      const { config } = this.environment;
      const outDir = resolve(config.root, config.build.outDir);
      const [landing = '', shell = ''] = await Promise.all(
        ['index.html', 'shell.html'].map((name) => readFile(join(outDir, name), 'utf8')),
      );
      const shared = {
        root: config.root,
        configFile: false,
        publicDir: false,
        logLevel: 'error',
        resolve: { tsconfigPaths: true },
      } as const;
      const parts = {
        pages: { landing: partsOf(landing), app: partsOf(shell) },
        notices: between(shell, '<body>', '<div id="root">'),
        earlyScript: await bundleEarlyScript(shared, config.build.target),
        carouselStyles: await carouselStyles(join(outDir, 'assets')),
      };
      await build({
        ...shared,
        plugins: [react()],
        define: {
          'process.env.NODE_ENV': JSON.stringify(process.env.NODE_ENV),
          BUILD: JSON.stringify(parts),
        },
        ssr: { noExternal: true },
        build: {
          ssr: 'src/server/render-page.tsx',
          outDir: join(outDir, '.server'),
          assetsInlineLimit: 0,
          rolldownOptions: { output: { entryFileNames: 'render-page.mjs', codeSplitting: false } },
        },
      });
    },
  };
}

async function bundleEarlyScript(
  shared: InlineConfig & { root: string },
  target: string | string[] | false,
) {
  const { root } = shared;
  const domain = await runnerImport<typeof Domain>(join(root, '../../libs/domain/src/index.ts'), {
    root,
  });
  const parts = {
    likePath: domain.module.setDealLiked.path,
    supported: SUPPORTED,
  };
  const { output } = (await build({
    ...shared,
    define: Object.fromEntries(
      Object.entries(parts).map(([name, value]) => [`BUILD.${name}`, JSON.stringify(value)]),
    ),
    build: {
      target,
      write: false,
      modulePreload: false,
      rolldownOptions: {
        input: join(root, 'src/first-screen/early-script.ts'),
        output: { format: 'iife' },
      },
    },
  })) as Rolldown.RolldownOutput;
  return output[0].code.trim();
}

/** The carousel's style sheet comes late, with its code. Its markup needs three of the rules at once. */
async function carouselStyles(assets: string) {
  const names = (await readdir(assets)).filter((name) => /^carousel-.*\.css$/.test(name));
  if (!names.length) throw new Error("The carousel's style sheet is not in the build.");
  const sheets = await Promise.all(names.map((name) => readFile(join(assets, name), 'utf8')));
  const rules = sheets.join('').match(/(?<=^|}\s*)\.swiper(-wrapper|-slide)? ?{.*?}/gs) ?? [];
  if (rules.length < 3) throw new Error("The carousel's style sheet lacks its basic rules.");
  return rules.join('');
}
