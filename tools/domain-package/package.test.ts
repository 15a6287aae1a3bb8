import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Linter } from 'eslint';
import ts from 'typescript';
import { fromRoot } from '../bootstrap/workspace.mjs';
import { runIn } from './testing/run-in';

const { API_REPORTS, LINTERS, TARBALL } = process.env;
const built = dirname(TARBALL);
const read = (...path) => readFileSync(join(...path), 'utf8');
const builtFiles = (ending) =>
  readdirSync(join(built, 'dist'), { recursive: true })
    .filter((name) => name.endsWith(ending))
    .map((name) => join(built, 'dist', name));
const lint = (program, args) => runIn(built, join(LINTERS, 'node_modules/.bin', program), args);

test('publint finds nothing to mend', async () => {
  expect(await lint('publint', ['run', TARBALL, '--strict'])).toContain('All good');
});

test('the types resolve in Node and in bundlers', async () => {
  const report = await lint('attw', [TARBALL, '--profile', 'esm-only', '--format', 'json']);
  expect(JSON.parse(report).analysis.types).toEqual({ kind: 'included' });
});

test.each(['domain.api.md', 'client.api.md'])(
  '%s is up to date: after a wanted change, `npm run domain -- report`',
  (name) => {
    expect(read(API_REPORTS, name)).toBe(read(fromRoot('libs/domain/api-report'), name));
  },
);

test.each(['domain.api.md', 'client.api.md'])('every export in %s is documented', (name) => {
  expect(read(API_REPORTS, name).match(/\(undocumented\)\nexport .*/g)).toBeNull();
});

test('the code and the types import just the packages that the manifest names', () => {
  const imported = [...builtFiles('.js'), ...builtFiles('.d.ts')]
    .flatMap((file) => ts.preProcessFile(read(file)).importedFiles)
    .flatMap(({ fileName }) => /^(@[^/]+\/)?[^./][^/]*/.exec(fileName)?.[0] ?? []);
  const { dependencies, peerDependencies } = JSON.parse(read(built, 'package.json'));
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
