import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import ts from 'typescript';
import { fromRoot } from '../bootstrap/workspace.mjs';

const read = (path) => readFileSync(fromRoot(path), 'utf8');
const exists = (path) => existsSync(fromRoot(path));
const filesIn = (folder) => readdirSync(fromRoot(folder)).map((name) => `${folder}/${name}`);
const manual = filesIn('docs').filter((path) => path.endsWith('.md'));
const docs = [...manual, ...filesIn('docs/reference')];
const pages = ['README.md', 'NOTICE.md', ...docs];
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
  const [, ...rows] = read('tools/checks/requirements.tsv').trim().split('\n');
  const isTested = (row) => {
    const [, , file, words] = row.split('\t');
    return words && exists(file) && titlesIn(file).some((title) => title.includes(words));
  };
  expect(rows.length).toBeGreaterThan(80);
  expect(rows.filter((row) => !isTested(row))).toEqual([]);
});

const linksOf = (page) =>
  found(proseOf(page), /(?:\]\(|<img src=")(?!https?:|mailto:)([^)"]+)/g).map((link) => {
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
  const links = [...pages, 'CHANGELOG.md'].flatMap(linksOf);
  expect(links.filter((link) => !isWhole(link))).toEqual([]);
});

test('every picture is shown', () => {
  const shown = pages.flatMap(linksOf).map(({ file }) => file);
  expect(filesIn('docs/pictures').filter((picture) => !shown.includes(picture))).toEqual([]);
});

const textFilesUnder = (path) =>
  readdirSync(fromRoot(path), { withFileTypes: true }).flatMap((entry) => {
    const inner = join(path, entry.name);
    if (entry.isDirectory()) return entry.name === 'node_modules' ? [] : textFilesUnder(inner);
    return /\.(webp|png|jpg|zip|gz|xlsx)$/.test(inner) ? [] : inner;
  });

test('every page that code, a script or a setting mentions exists', () => {
  const files = ['apps', 'libs', 'tools', '.ci'].flatMap(textFilesUnder);
  const missingIn = (file) =>
    found(read(file), /(?<![\w:]\/)\b(docs\/[\w/-]+\.md)/g)
      .filter((page) => !exists(page))
      .map((page) => `${file}: ${page}`);
  expect([...files, '.eslintrc.json', 'nx.json', 'package.json'].flatMap(missingIn)).toEqual([]);
});

test('the manual has at most 13,000 words, its generated references aside', () => {
  const words = ['README.md', ...manual]
    .flatMap((page) => read(page).split(/\s+/))
    .filter((token) => /[\p{L}\p{N}]/u.test(token));
  expect(words.length).toBeLessThanOrEqual(13_000);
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
  expect(read('docs/qa.md')).toContain(read('apps/web-e2e/src/vouchers/my-deals.cy.ts'));
});
