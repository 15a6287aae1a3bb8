import { join } from 'node:path';
import type * as Domain from '@synchronia/domain';
import { type Plugin, runnerImport } from 'vite';

/** The oldest browsers that the build runs on. `SUPPORTED` is true in exactly these and later. */
export const BROWSER_TARGETS = ['chrome88', 'edge88', 'firefox89', 'safari15.4', 'ios15.4'];
export const SUPPORTED = '(aspect-ratio:1) and selector(:focus-visible)';

// All of it is CSS, which needs no script to run and which the oldest browser reads well enough.
// The body starts with the margin that the app gives it, or the waiting notice would shift.
const STYLE = `
body{margin:0}
.no-app{max-width:32em;margin:0 auto;padding:8px 24px;font:16px/1.5 sans-serif}
#not-started{display:none}
@supports ${SUPPORTED}{
#too-old{display:none}
#root:empty~#not-started{display:block;visibility:hidden;animation:not-started 0s 15s forwards}
}
@keyframes not-started{to{visibility:visible}}`.replace(/\n/g, '');

/** A plain message in place of a blank or dead page: no script, an old browser, or no download. */
export function explainBlankPage(): Plugin {
  let words: typeof Domain.UNSUPPORTED_MESSAGES;
  const notice = (id: string, name: keyof typeof words.en) =>
    `<div id="${id}" class="no-app"><p>${words.en[name]}</p><p lang="sw">${words.sw[name]}</p></div>`;

  return {
    name: 'explain-blank-page',
    // Vite's config cannot import a library of the workspace by itself.
    async configResolved({ root }) {
      const entry = join(root, '../../libs/domain/src/index.ts');
      words = (await runnerImport<typeof Domain>(entry, { root })).module.UNSUPPORTED_MESSAGES;
    },
    transformIndexHtml: (html) =>
      html
        .replace('</head>', `<style>${STYLE}</style></head>`)
        .replace(
          '<div id="root"></div>',
          (root) =>
            `<noscript><style>#too-old,#not-started{display:none!important}</style>` +
            `${notice('no-script', 'noScript')}</noscript>` +
            `${notice('too-old', 'tooOld')}${root}${notice('not-started', 'notStarted')}`,
        ),
  };
}
