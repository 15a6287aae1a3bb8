import type { Plugin } from 'vite';

const SERVER_ONLY = /^ {2}(summary|schemas):.*?,\n(?= {2}\w|\})/gms;

/** A browser needs a call's address. Its summary and the way to its schemas are the server's. */
export const trimContracts = (): Plugin => ({
  name: 'trim-contracts',
  apply: 'build',
  enforce: 'pre',
  transform: {
    filter: { id: /\.contract\.ts$/ },
    handler: (code) => code.replace(SERVER_ONLY, ''),
  },
});
