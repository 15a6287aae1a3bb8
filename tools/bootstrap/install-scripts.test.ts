import { readFileSync } from 'node:fs';
import { fromRoot } from './workspace.mjs';

const readJson = (path) => JSON.parse(readFileSync(fromRoot(path), 'utf8'));
const { packages } = readJson('package-lock.json');

test('no dependency may run an install script', () => {
  const withScripts = Object.keys(packages)
    .filter((path) => packages[path].hasInstallScript)
    .map((path) => path.split('node_modules/').at(-1));
  const denied = Object.fromEntries([...withScripts, 'cypress'].map((name) => [name, false]));
  expect(readJson('package.json').allowScripts).toEqual(denied);
});

// An update of Cypress brings the mark back. Delete that line from package-lock.json.
test("an npm that is too old for allowScripts does not learn of Cypress's download", () => {
  expect(packages['node_modules/cypress']).not.toHaveProperty('hasInstallScript');
});
