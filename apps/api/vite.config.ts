import { defineConfig } from 'vite';

export default defineConfig({
  root: import.meta.dirname,
  resolve: { tsconfigPaths: true },
  build: {
    ssr: true,
    rolldownOptions: {
      input: { main: 'src/main.ts', 'embedded-thread': 'src/platform/database/embedded-engine.ts' },
      // The pool looks for its thread's file beside its own.
      output: { chunkFileNames: '[name]-[hash].js' },
    },
    outDir: '../../dist/apps/api',
    emptyOutDir: true,
    target: 'node20',
    sourcemap: true,
  },
});
