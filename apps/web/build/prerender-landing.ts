import { readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import react from '@vitejs/plugin-react';
import { build, type Plugin } from 'vite';
import type * as Renderer from '../src/render-landing.tsx';

// Left in the body, Emotion's styles would move when it starts, and the page would shift.
const STYLES = /<style data-emotion.*?<\/style>/gs;
// Ahead of the styles, so that the picture is asked for with the page's first packet.
const PRELOADS = /<link rel="preload".*?>/gs;

const PAGES = { en: 'index.html', sw: 'index.sw.html' };

/** Writes the landing page's markup in each language, so that it shows before any script runs. */
export function prerenderLanding(): Plugin {
  return {
    name: 'prerender-landing',
    apply: 'build',

    async writeBundle() {
      const { config } = this.environment;
      const outDir = resolve(config.root, config.build.outDir);
      const render = await buildRenderer(config.root, join(outDir, '.prerender'));
      const template = await readFile(join(outDir, PAGES.en), 'utf8');
      const sheets = await inlineStyleSheets(outDir);
      for (const language of ['en', 'sw'] as const) {
        const { markup, words } = await render(language);
        const page = template
          .replace('<html lang="en">', `<html lang="${language}">`)
          .replace(
            /<title>.*<\/title>/,
            () => `<title>${words.title}</title>${(markup.match(PRELOADS) ?? []).join('')}`,
          )
          .replace('</head>', () => `${sheets}${(markup.match(STYLES) ?? []).join('')}</head>`)
          .replace(
            '<div id="root">',
            (root) => root + markup.replace(STYLES, '').replace(PRELOADS, ''),
          );
        await writeFile(join(outDir, PAGES[language]), page);
      }
    },
  };
}

async function buildRenderer(root: string, outDir: string) {
  await build({
    root,
    configFile: false,
    publicDir: false,
    logLevel: 'error',
    plugins: [react()],
    resolve: { tsconfigPaths: true },
    define: { 'process.env.NODE_ENV': '"production"' },
    ssr: { noExternal: true },
    build: {
      ssr: 'src/render-landing.tsx',
      outDir,
      assetsInlineLimit: 0,
      rolldownOptions: { output: { entryFileNames: 'render.mjs', codeSplitting: false } },
    },
  });
  const entry = pathToFileURL(join(outDir, 'render.mjs')).href;
  const { render } = (await import(entry)) as typeof Renderer;
  await rm(outDir, { recursive: true });
  return render;
}

/** The carousel's code loads late, but its prerendered markup needs its style sheet at once. */
async function inlineStyleSheets(outDir: string): Promise<string> {
  const assets = join(outDir, 'assets');
  const names = (await readdir(assets)).filter((name) => /^carousel-.*\.css$/.test(name));
  if (!names.length) throw new Error("The carousel's style sheet is not in the build.");
  const sheets = await Promise.all(names.map((name) => readFile(join(assets, name), 'utf8')));
  return `<style>${sheets.join('')}</style>`;
}
