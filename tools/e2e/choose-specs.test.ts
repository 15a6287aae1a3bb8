import { execFileSync } from 'node:child_process';
import { fromRoot } from '../bootstrap/workspace.mjs';
import { chooseSpecs, specNames } from './choose-specs';

const chosen = (choice) =>
  chooseSpecs(choice)
    .split(',')
    .map((file) => file.replace(/^.*web-e2e.src.|\.cy\.ts$/g, ''));

test('a tag is a folder, or stands in the first line of a spec', () => {
  expect(chosen({ tag: 'vouchers,smoke' })).toEqual([
    'backoffice/whole-loop',
    'friends/meeting-journey',
    'main-journey',
    'vouchers/my-deals',
    'vouchers/promises',
  ]);
});

test.each([undefined, 'core'])('the shards of tag %s hold each of its specs once', (tag) => {
  const shards = ['1/3', '2/3', '3/3'].map((shard) => chosen({ tag, shard }));
  expect(shards.flat().sort()).toEqual(chosen({ tag, shard: '1/1' }).sort());
  const sizes = shards.map(({ length }) => length);
  expect(Math.max(...sizes) - Math.min(...sizes)).toBeLessThanOrEqual(1);
});

test("specs that run together have their JUnit files' names", () => {
  expect(specNames({ tag: 'vouchers' })).toEqual(['vouchers/my-deals', 'vouchers/promises']);
});

test.each([{ tag: 'core' }, { shard: '2/3' }, {}])(
  '%j runs the same specs together as apart',
  (choice) => {
    expect(specNames(choice)).toEqual(chosen({ shard: '1/1', ...choice }));
  },
);

test("a spec is named from the project's folder or from the workspace's", () => {
  expect(chooseSpecs({ spec: 'src/a.cy.ts,apps/web-e2e/src/b.cy.ts' })).toBe(
    'apps/web-e2e/src/a.cy.ts,apps/web-e2e/src/b.cy.ts',
  );
});

test.each([
  [{ tag: 'smoek' }, /"smoek".* smoke /],
  [{ tag: '' }, /No spec has the tag/],
  [{ spec: 'a.cy.ts', tag: 'smoke' }, /takes no --tag/],
  ...['0/2', '3/2', '2', '1/999'].map((shard) => [{ shard }, /such as 2\/3/]),
])('%j is refused, and never runs nothing or everything', (choice, advice) => {
  expect(() => chooseSpecs(choice)).toThrow(advice);
});

test.each([
  ['apps/backoffice/src/till/till-page.tsx', true],
  ['apps/api/src/main.ts', true],
  ['libs/design/src/index.ts', true],
  ['tools/e2e/run-cypress.ts', true],
  ['docs/api.md', false],
  ['tools/bench/report.ts', false],
])('a change in %s makes Nx pick the specs: %s', (file, isPicked) => {
  const args = ['show', 'projects', '--affected', '--withTarget=e2e', '--json', `--files=${file}`];
  const printed = execFileSync(process.execPath, ['node_modules/nx/dist/bin/nx.js', ...args], {
    cwd: fromRoot(),
    env: { ...process.env, NX_ISOLATE_PLUGINS: 'false' },
  });
  expect(JSON.parse(printed)).toEqual(isPicked ? ['web-e2e'] : []);
});
