import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fromRoot } from '../bootstrap/workspace.mjs';

const read = (path) => readFileSync(fromRoot(path), 'utf8');
const pages = readdirSync(fromRoot('docs'))
  .filter((name) => name.endsWith('.md'))
  .map((name) => `docs/${name}`);

test('every requirement names a test that exists', () => {
  const rows = [...read('docs/requirements.md').matchAll(/\]\(\.\.\/(.+?)\) +\| (.+?) +\|$/gm)];
  expect(rows.length).toBeGreaterThan(80);
  const missing = rows.filter(([, file, words]) => !read(file).includes(words));
  expect(missing.map(([row]) => row)).toEqual([]);
});

test('every link between pages leads to a file, and the README lists every page', () => {
  const linksOf = (page) =>
    [...read(page).matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, link]) =>
      join(dirname(page), link),
    );
  expect(
    ['README.md', ...pages].flatMap(linksOf).filter((path) => !existsSync(fromRoot(path))),
  ).toEqual([]);
  expect(linksOf('README.md')).toEqual(expect.arrayContaining(pages));
});

test('the example of a spec is one that the suite runs', () => {
  expect(read('docs/writing-specs.md')).toContain(read('apps/web-e2e/src/vouchers/my-deals.cy.ts'));
});
