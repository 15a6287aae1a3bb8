import type { Plugin } from 'vite';

const CONTRACT = /^export const \w+ = defineContract\(\{$.*?^\}\);/gms;
const SERVER_ONLY = /^ {2}(?!method|path)\w+:.*?,\n(?= {2}\w|\})/gms;

/** A browser needs a call's address. All else of its contract is the server's. */
export const trimContracts = (): Plugin => ({
  name: 'trim-contracts',
  apply: 'build',
  enforce: 'pre',
  transform: {
    filter: { id: /\.contract\.ts$/ },
    handler: (code) =>
      code.replace(CONTRACT, (contract) =>
        contract.replace(SERVER_ONLY, '').replace('defineContract', ''),
      ),
  },
});
