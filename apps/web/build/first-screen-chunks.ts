import type { Rolldown } from 'vite';

const LANDING =
  /\/(src\/(landing|contact)\/|messages\/(landing|contact)\.|landing-page|pictures\/hero)/;

/**
 * What the two pages need at once, in few files: those compress better, and each costs a request.
 * A module goes to the first group that names it or, `landing` apart, imports it.
 */
const groups: Rolldown.CodeSplittingGroup[] = [
  { name: 'landing', test: LANDING, includeDependenciesRecursively: false },
  { name: 'base', test: (id) => LANDING.test(id) || id.includes('/node_modules/react-dom/') },
  { name: 'store', test: /\/app\/connected\.tsx$/ },
  { name: 'feed', test: /\/app\/app\.tsx$/ },
];

export const firstScreenChunks = groups.map((group): Rolldown.CodeSplittingGroup => ({
  ...group,
  tags: ['$initial'],
}));
