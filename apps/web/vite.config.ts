import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { buildServiceWorker } from './build/build-service-worker.ts';
import { precompress } from './build/precompress.ts';
import { prerenderLanding } from './build/prerender-landing.ts';

export default defineConfig({
  root: import.meta.dirname,
  cacheDir: '../../node_modules/.cache/vite',
  plugins: [react(), prerenderLanding(), buildServiceWorker(), precompress()],
  resolve: { tsconfigPaths: true },
  build: {
    outDir: '../../dist/apps/web',
    emptyOutDir: true,
    manifest: true,
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    modulePreload: { polyfill: false },
    // The landing page, and the empty shell that the server sends for every other page.
    rolldownOptions: {
      input: ['index.html', 'shell.html'],
      // The icons are one module. Inlined, each goes only into the chunks that draw it.
      optimization: { inlineConst: { mode: 'all' } },
    },
  },
});
