import { join } from 'node:path';
import { build, type Plugin, type Rolldown } from 'vite';
import { trimContracts } from '../../../libs/browser/build/trim-contracts.ts';

const SOURCE = 'src/head-start/head-start.ts';

/** Bundles the head start apart, so that it waits for no chunk, and puts it first in the shell. */
export function buildHeadStart(): Plugin {
  let fileName: string;
  return {
    name: 'build-head-start',
    apply: 'build',

    async renderStart() {
      const { config } = this.environment;
      const { root } = config;
      const { output } = (await build({
        root,
        configFile: false,
        publicDir: false,
        logLevel: 'error',
        plugins: [trimContracts()],
        resolve: { tsconfigPaths: true },
        build: {
          target: config.build.target,
          write: false,
          modulePreload: false,
          rolldownOptions: {
            input: join(root, SOURCE),
            output: { format: 'iife' },
          },
        },
      })) as Rolldown.RolldownOutput;
      const asset = { name: 'head-start.js', originalFileName: SOURCE, source: output[0].code };
      fileName = this.getFileName(this.emitFile({ type: 'asset', ...asset }));
    },
    transformIndexHtml: (_, { path }) =>
      path === '/shell.html'
        ? [{ tag: 'script', attrs: { defer: true, src: `/${fileName}` }, injectTo: 'head-prepend' }]
        : [],
  };
}
