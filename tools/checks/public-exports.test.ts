import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import ts from 'typescript';
import { fromRoot } from '../bootstrap/workspace.mjs';

// Whatever our own screens do, a mobile app must be able to do with the published library.

const read = (path) => readFileSync(fromRoot(path), 'utf8');
const SCREENS = [
  'apps/web',
  'apps/backoffice',
  'apps/mobile-example',
  'libs/ui',
  'libs/design',
  'libs/browser',
];
const { name, exports } = JSON.parse(read('libs/domain/package.json'));
const ENTRIES = Object.keys(exports).map((path) => posix.join(name, path));

const NETWORK = /^(fetch|XMLHttpRequest|WebSocket|EventSource|sendBeacon)$/;
const OWN_ENDPOINTS = /^(createApi|injectEndpoints|enhanceEndpoints|fetchBaseQuery)$/;

/** A browser's own plumbing. None of it is a call that the library lacks. */
const PLUMBING = {
  // The transports that the library is handed.
  'apps/web/src/platform/browser-platform.ts': ['fetch'],
  'libs/browser/src/platform.ts': ['XMLHttpRequest'],
  // The library's calls, made before it has loaded or where it is not loaded.
  'apps/web/src/first-screen/early-script.ts': ['fetch'],
  'apps/web/src/head-start/head-start.ts': ['fetch'],
  'apps/web/src/offline/show-pushes.ts': ['/api/v1/push-subscriptions/end', 'fetch'],
  'apps/web/src/pages/landing-page.tsx': ['fetch'],
  // The apps' own pages and files.
  'apps/backoffice/src/offline/service-worker.ts': ['fetch'],
  'apps/web/src/offline/prepare-offline-use.ts': ['fetch'],
  'apps/web/src/offline/service-worker.ts': ['fetch'],
  'libs/design/src/feedback/chunk-recovery.ts': ['fetch'],
};

/** Each way in which a file gets at the library's insides, or at the server without the library. */
function waysRound(file, code) {
  const isPrivate = (path) =>
    path.startsWith('.')
      ? posix.join(posix.dirname(file), path).startsWith('libs/domain')
      : path.startsWith('socket.io') || (path.startsWith(name) && !ENTRIES.includes(path));
  const imports = ts.preProcessFile(code).importedFiles.map(({ fileName }) => fileName);
  const ways = new Set(imports.filter(isPrivate));
  function visit(node) {
    const isCall =
      ts.isIdentifier(node) && (NETWORK.test(node.text) || OWN_ENDPOINTS.test(node.text));
    const isText = ts.isStringLiteralLike(node) || ts.isTemplateLiteralToken(node);
    if (isCall || (isText && /(^|[^.])\/api\//.test(node.text))) ways.add(node.text);
    ts.forEachChild(node, visit);
  }
  visit(ts.createSourceFile(file, code, ts.ScriptTarget.Latest));
  return [...ways].sort();
}

test('the apps reach the library by its entries, and the server by the library', () => {
  const files = SCREENS.flatMap((project) =>
    readdirSync(fromRoot(project, 'src'), { recursive: true })
      .map((path) => `${project}/src/${path.replaceAll('\\', '/')}`)
      .filter(
        (path) => /\.tsx?$/.test(path) && !/\.(test|stories)\.|\/(testing|stories)\//.test(path),
      ),
  );
  const found = files.map((file) => [file, waysRound(file, read(file))]);
  expect(files.length).toBeGreaterThan(300);
  expect(Object.fromEntries(found.filter(([, ways]) => ways.length))).toEqual(PLUMBING);
});

test('in the workspace, each name of the library leads to the source of a published entry', () => {
  const { paths } = JSON.parse(read('tsconfig.base.json')).compilerOptions;
  const intoLibrary = Object.entries(paths).filter(([, [file]]) => file.includes('libs/domain/'));
  const published = Object.entries(exports)
    .filter(([, target]) => target.default)
    .map(([path, target]) => [
      posix.join(name, path),
      [target.default.replace('dist', 'libs/domain/src').replace(/js$/, 'ts')],
    ]);
  expect(Object.fromEntries(intoLibrary)).toEqual(Object.fromEntries(published));
});

test.each([
  "import { send } from '../../domain/src/client/api/send';",
  "import type { It } from '@synchronia/domain/client/api/send';",
  "await import('socket.io-client');",
  'window.fetch(address);',
  'api.injectEndpoints({});',
  'const address = `${origin}/api/v1/deals/${id}`;',
])('this would be caught: %s', (code) => {
  expect(waysRound('libs/ui/src/new.ts', code)).toHaveLength(1);
});
