import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import ts from 'typescript';
import { fromRoot } from '../bootstrap/workspace.mjs';

const read = (path) => readFileSync(fromRoot(path), 'utf8');
const exists = (path) => existsSync(fromRoot(path));
const docs = readdirSync(fromRoot('docs'))
  .filter((name) => name.endsWith('.md'))
  .map((name) => `docs/${name}`);
const pages = ['README.md', ...docs];
const proseOf = (page) => read(page).replace(/^```[^]*?^```/gm, '');
const found = (text, pattern) => [...text.matchAll(pattern)].map(([, match]) => match);

/** The titles of a file's tests and of their groups, less any that is skipped. */
function titlesIn(file) {
  const source = ts.createSourceFile(file, read(file), ts.ScriptTarget.Latest, true);
  const titles = [];
  function visit(node) {
    const callee = ts.isCallExpression(node) ? node.expression.getText() : '';
    if (/^(test|it|describe)\.(skip|todo)/.test(callee)) return;
    const isTest = /^(test|it|describe\w*)(\.each\(|$)/.test(callee);
    if (isTest) titles.push(node.arguments[0].text ?? node.arguments[0].getText());
    ts.forEachChild(node, visit);
  }
  visit(source);
  return titles;
}

test('every requirement names the title of a test that runs', () => {
  const [, , ...rows] = found(read('docs/requirements.md'), /^(\|.*)$/gm);
  const isTested = (row) => {
    const [, file, words] = /\]\(\.\.\/(.+?)\) +\| (.+?) +\|$/.exec(row) ?? [];
    return file && exists(file) && titlesIn(file).some((title) => title.includes(words));
  };
  expect(rows.length).toBeGreaterThan(80);
  expect(rows.filter((row) => !isTested(row)).map((row) => row.replace(/ +/g, ' '))).toEqual([]);
});

const linksOf = (page) =>
  found(proseOf(page), /\]\((?!https?:|mailto:)([^)]+)\)/g).map((link) => {
    const [path, anchor] = link.split('#');
    return { page, file: path ? join(dirname(page), path) : page, anchor };
  });

const anchorsOf = (page) =>
  found(proseOf(page), /^#+ (.*)$/gm).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

test('every link leads to a file, and to a heading if it names one', () => {
  const isWhole = ({ file, anchor }) =>
    exists(file) && (!anchor || anchorsOf(file).includes(anchor));
  expect(pages.flatMap(linksOf).filter((link) => !isWhole(link))).toEqual([]);
});

test('the README lists every page', () => {
  const listed = linksOf('README.md').map(({ file }) => file);
  expect(docs.filter((page) => !listed.includes(page))).toEqual([]);
});

test('every path and npm script that a page names exists', () => {
  const { scripts } = JSON.parse(read('package.json'));
  const missingIn = (page) =>
    [
      ...found(read(page), /`((?:apps|libs|tools)\/[\w./-]+)`/g).filter((path) => !exists(path)),
      ...found(read(page), /npm run (?:-s )?([a-z][\w:]*)/g).filter((name) => !scripts[name]),
    ].map((name) => `${page}: ${name}`);
  expect(pages.flatMap(missingIn)).toEqual([]);
});

test('the example of a spec is one that the suite runs', () => {
  expect(read('docs/writing-specs.md')).toContain(read('apps/web-e2e/src/vouchers/my-deals.cy.ts'));
});
