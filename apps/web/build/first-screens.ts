import type { Plugin, Rolldown } from 'vite';

const LANDING = /\/(src\/(landing|contact)\/|landing-page|pictures\/hero)/;
const MATERIAL = /\/node_modules\/(@mui|@emotion\/(styled|is-prop-valid)|clsx)\//;

/**
 * What the two pages need at once, in few files: those compress better, and each costs a request.
 * A module goes to the first group that names it or, the first two apart, imports it.
 */
const groups: Rolldown.CodeSplittingGroup[] = [
  { name: 'landing', test: LANDING, includeDependenciesRecursively: false },
  // The feed is drawn without Material UI, so it must not be in `base`. Nor must what imports it.
  {
    debugName: 'material',
    name: (id, graph) =>
      [id, ...(graph.getModuleInfo(id)?.importedIds ?? [])].some((one) => MATERIAL.test(one))
        ? 'material'
        : null,
    includeDependenciesRecursively: false,
  },
  {
    name: 'base',
    test: (id) =>
      LANDING.test(id) || /\/(node_modules\/react-dom\/|older-browsers|handed-screen)/.test(id),
  },
  { name: 'store', test: /\/app\/connected\.tsx$/ },
  { name: 'feed', test: /\/(app\/(app\.tsx|run-session\.ts)|open-first-screen\.ts)$/ },
];

export const firstScreenChunks = groups.map((group): Rolldown.CodeSplittingGroup => ({
  ...group,
  tags: ['$initial'],
}));

const EAGER = ['landing', 'material', 'base', 'store', 'feed'];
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
        if (file.type === 'chunk' && EAGER.includes(file.name)) file.code = HINT + file.code;
      }
    },
  },
});
