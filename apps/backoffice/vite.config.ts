import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { buildServiceWorker, type Built } from '../../libs/browser/build/build-service-worker.ts';
import { BROWSER_TARGETS, explainBlankPage } from '../../libs/browser/build/explain-blank-page.ts';
import { precompress } from '../../libs/browser/build/precompress.ts';
import { shakeLibraries } from '../../libs/browser/build/shake-libraries.ts';
import { trimContracts } from '../../libs/browser/build/trim-contracts.ts';

// What a till needs to say that it has no connection. Any other screen is kept once it is used.
const KEPT = /^index\.html$|^src\/till\/|qr-scanner|toast-stack|failed\.webp|\/sw\/business\//;

const precache = async ({ manifest, filesOf, hashed, unhashed }: Built) => [
  await unhashed('index.html'),
  await unhashed('icon.svg'),
  ...filesOf(Object.keys(manifest).filter((key) => KEPT.test(key))).map(hashed),
];

export default defineConfig({
  root: import.meta.dirname,
  // The console's page is served at /ops/, and takes its files from here too.
  base: '/biz/',
  cacheDir: '../../node_modules/.cache/vite-backoffice',
  plugins: [
    react(),
    trimContracts(),
    shakeLibraries(),
    explainBlankPage(),
    buildServiceWorker(precache),
    precompress(),
  ],
  resolve: { tsconfigPaths: true },
  build: {
    target: BROWSER_TARGETS,
    outDir: '../../dist/apps/backoffice',
    emptyOutDir: true,
    manifest: true,
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      input: ['index.html', 'console.html'],
      // The icons are one module. Inlined, each goes only into the chunks that draw it.
      optimization: { inlineConst: { mode: 'all' } },
      preserveEntrySignatures: false,
      // A few large files compress better than many small ones, and each costs a request.
      output: {
        codeSplitting: {
          groups: [
            { name: 'react', test: /\/node_modules\/react-dom\//, tags: ['$initial'] },
            { name: 'base', test: /\/src\/app\/start\.tsx$/, tags: ['$initial'] },
          ],
        },
      },
    },
  },
});
