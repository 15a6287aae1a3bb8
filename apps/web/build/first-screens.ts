import type { Plugin, Rolldown } from 'vite';

const LANDING = /\/(src\/(landing|contact)\/|landing-page|pictures\/hero)/;

/**
 * What the two pages need at once, in few files: those compress better, and each costs a request.
 * A module goes to the first group that names it or, `landing` apart, imports it.
 */
const groups: Rolldown.CodeSplittingGroup[] = [
  { name: 'landing', test: LANDING, includeDependenciesRecursively: false },
  {
    name: 'base',
    test: (id) => LANDING.test(id) || /\/(node_modules\/react-dom\/|older-browsers)/.test(id),
  },
  { name: 'store', test: /\/app\/connected\.tsx$/ },
  { name: 'feed', test: /\/app\/(app\.tsx|run-session\.ts)$/ },
];

export const firstScreenChunks = groups.map((group): Rolldown.CodeSplittingGroup => ({
  ...group,
  tags: ['$initial'],
}));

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
