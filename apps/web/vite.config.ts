import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { buildServiceWorker } from '../../libs/browser/build/build-service-worker.ts';
import { BROWSER_TARGETS, explainBlankPage } from '../../libs/browser/build/explain-blank-page.ts';
import { precompress } from '../../libs/browser/build/precompress.ts';
import { shakeLibraries } from '../../libs/browser/build/shake-libraries.ts';
import { trimContracts } from '../../libs/browser/build/trim-contracts.ts';
import { buildHeadStart } from './build/build-head-start.ts';
import { buildRenderer } from './build/build-renderer.ts';
import { compileEagerly, firstScreenChunks } from './build/first-screens.ts';
import { precacheLists } from './build/precache-lists.ts';

export default defineConfig({
  root: import.meta.dirname,
  cacheDir: '../../node_modules/.cache/vite',
  plugins: [
    react(),
    trimContracts(),
    shakeLibraries(),
    buildHeadStart(),
    compileEagerly(),
    explainBlankPage(),
    buildRenderer(),
    buildServiceWorker(precacheLists),
    precompress(),
  ],
  resolve: { tsconfigPaths: true },
  build: {
    target: BROWSER_TARGETS,
    outDir: '../../dist/apps/web',
    emptyOutDir: true,
    manifest: true,
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    modulePreload: {
      polyfill: false,
      // The landing page shows without its scripts, so they come a round trip after its picture.
      resolveDependencies: (_, chunks, { hostId }) => (hostId === 'index.html' ? [] : chunks),
    },
    // The landing page, and the empty shell of every other page.
    rolldownOptions: {
      input: ['index.html', 'shell.html'],
      // The icons are one module. Inlined, each goes only into the chunks that draw it.
      optimization: { inlineConst: { mode: 'all' } },
      preserveEntrySignatures: false,
      output: { codeSplitting: { groups: firstScreenChunks } },
    },
  },
});
