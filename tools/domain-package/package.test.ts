import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Linter } from 'eslint';
import ts from 'typescript';
import { fromRoot } from '../bootstrap/workspace.mjs';
import { runIn } from './testing/run-in';

const { API_REPORTS, PACKAGE_TOOLS, TARBALL } = process.env;
const built = dirname(TARBALL);
const read = (...path) => readFileSync(join(...path), 'utf8');
const builtFiles = (ending) =>
  readdirSync(join(built, 'dist'), { recursive: true })
    .filter((name) => name.endsWith(ending))
    .map((name) => join(built, 'dist', name));
const manifest = JSON.parse(read(built, 'package.json'));
const entries = Object.keys(manifest.exports).filter((path) => path !== './package.json');
const nameOf = (entry) => entry.slice(2) || 'domain';
const reports = entries.map((entry) => `${nameOf(entry)}.api.md`);
const exportsOf = (entry) =>
  [...read(API_REPORTS, `${nameOf(entry)}.api.md`).matchAll(/^export \w+ (\w+)/gm)].map(
    ([, name]) => name,
  );
const lint = (program, args) =>
  runIn(built, join(PACKAGE_TOOLS, 'node_modules/.bin', program), args);

test('publint finds nothing to mend', async () => {
  expect(await lint('publint', ['run', TARBALL, '--strict'])).toContain('All good');
});

test('the types resolve in Node and in bundlers', async () => {
  const report = await lint('attw', [TARBALL, '--profile', 'esm-only', '--format', 'json']);
  expect(JSON.parse(report).analysis.types).toEqual({ kind: 'included' });
});

test.each(reports)(
  '%s is up to date: after a wanted change, `npm run domain -- report`',
  (name) => {
    expect(read(API_REPORTS, name)).toBe(read(fromRoot('libs/domain/api-report'), name));
  },
);

test.each(reports)('every export in %s is documented', (name) => {
  expect(read(API_REPORTS, name).match(/\(undocumented\)\nexport .*/g)).toBeNull();
});

test('the packed reference has a page for each export, with its line of documentation', async () => {
  const packed = await runIn(built, 'tar', ['-tzf', TARBALL]);
  const pages = packed.match(/(?<=reference\/\w+\/\w+\.)\w+(?=(-\d)?\.html)/g);
  const names = entries.flatMap(exportsOf);
  expect(names.length).toBeGreaterThan(500);
  expect(names.filter((name) => !pages.includes(name))).toEqual([]);
  const page = read(built, 'reference/variables/client.useDeal.html');
  expect(page).toContain('One deal by its id.');
  expect(page).toContain('adTitle');
});

test('every hook and function that the guide names is exported', () => {
  const named = read(built, 'README.md').match(/(?<=`)(use|create|keep|run)[A-Z]\w+/g);
  const exported = entries.flatMap(exportsOf);
  expect(named.length).toBeGreaterThan(40);
  expect(named.filter((name) => !exported.includes(name))).toEqual([]);
});

/** The packages that a module's code or types lead to, lazy imports included. */
function packagesBehind(file, seen = new Set()) {
  if (seen.has(file)) return [];
  seen.add(file);
  return [file, file.replace(/js$/, 'd.ts')]
    .flatMap((one) => ts.preProcessFile(read(one)).importedFiles)
    .flatMap(({ fileName }) =>
      fileName.startsWith('.') ? packagesBehind(join(dirname(file), fileName), seen) : fileName,
    );
}

test('only its own entry leads to Firebase', () => {
  const leadsToFirebase = (entry) =>
    packagesBehind(join(built, manifest.exports[entry].default)).includes('firebase/auth');
  expect(entries.filter(leadsToFirebase)).toEqual(['./firebase']);
});

test('the code and the types import just the packages that the manifest names', () => {
  const imported = [...builtFiles('.js'), ...builtFiles('.d.ts')]
    .flatMap((file) => ts.preProcessFile(read(file)).importedFiles)
    .flatMap(({ fileName }) => /^(@[^/]+\/)?[^./][^/]*/.exec(fileName)?.[0] ?? []);
  const { dependencies, peerDependencies } = manifest;
  expect(new Set(imported)).toEqual(new Set(Object.keys({ ...dependencies, ...peerDependencies })));
});

test('the code uses no global that a browser, Node or React Native lacks', () => {
  const shared =
    'AbortController Intl clearInterval clearTimeout console fetch setInterval setTimeout';
  const globals = Object.fromEntries(shared.split(' ').map((name) => [name, 'readonly']));
  const rules = {
    'no-undef': ['error', { typeof: true }],
    'no-restricted-globals': ['error', 'globalThis'],
  };
  const linter = new Linter();
  const files = builtFiles('.js');
  const faults = files.flatMap((file) =>
    linter
      .verify(read(file), { languageOptions: { ecmaVersion: 2022, globals }, rules })
      .map(({ message }) => `${file}: ${message}`),
  );
  expect(files.length).toBeGreaterThan(100);
  expect(faults).toEqual([]);
});
