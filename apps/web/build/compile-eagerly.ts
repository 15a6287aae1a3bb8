import type { Plugin } from 'vite';
import { firstScreenChunks } from './first-screen-chunks.ts';

const HINT = '//# allFunctionsCalledOnLoad\n';

/** Has Chromium compile the first screens' code as it arrives, off the main thread. */
export const compileEagerly = (): Plugin => ({
  name: 'compile-eagerly',
  apply: 'build',
  generateBundle: {
    // The hint counts only on the first line, and Vite writes there after any banner.
    order: 'post',
    handler(_, bundle) {
      for (const file of Object.values(bundle)) {
        if (file.type === 'chunk' && firstScreenChunks.some(({ name }) => name === file.name))
          file.code = HINT + file.code;
      }
    },
  },
});
