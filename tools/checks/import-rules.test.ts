import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fromRoot } from '../bootstrap/workspace.mjs';

// In a process, since ESLint cannot load its plugins inside Jest.
const LINTER = `
  const eslint = new (require('eslint').ESLint)();
  process.on('message', async ({ code, filePath }) =>
    process.send(await eslint.lintText(code, { filePath })));`;
const stdio = ['ignore', 'inherit', 'inherit', 'ipc'];
const linter = spawn(process.execPath, ['-e', LINTER], { cwd: fromRoot(), stdio });
afterAll(() => linter.kill());

const ORDER = 'boundaries/dependencies';
const TAGS = '@nx/enforce-module-boundaries';
const IMPORTS = 'no-restricted-imports';
const SYNTAX = 'no-restricted-syntax';

/** The rules that `code` would break, were it in the file at `path`. */
async function brokenBy(path, code) {
  linter.send({ code, filePath: fromRoot(path) });
  const [[{ messages }]] = await once(linter, 'message');
  return messages.map(({ ruleId, message }) => ruleId ?? message);
}

const value = (from) => `export { it } from '${from}';`;
const type = (from) => `import type { It } from '${from}'; export type Mine = It;`;
const dynamic = (from) => `await import('${from}');`;

describe('in the server', () => {
  const MODULES = [
    ...['geo', 'accounts', 'notifications', 'catalogue', 'redemption', 'social', 'discovery'],
    ...['moderation', 'sheets', 'partner', 'operations'],
  ];
  const inServer = (file, code) => brokenBy(`apps/api/src/${file}`, code);

  test.each(MODULES)('%s may import the modules before it, and no other', async (name) => {
    const allowed = [];
    for (const other of MODULES.filter((other) => other !== name)) {
      if (!(await inServer(`modules/${name}/new.ts`, value(`../${other}`))).length)
        allowed.push(other);
    }
    expect(allowed).toEqual(MODULES.slice(0, MODULES.indexOf(name)));
  });

  test.each([
    ['modules/geo/new.ts', type('../accounts')],
    ['modules/geo/new.ts', dynamic('../accounts')],
    ['modules/accounts/new.ts', value('../geo/areas')],
    ['modules/operations/new.ts', value('../../app/http/build-app')],
    ['modules/geo/new.ts', value('../../testing/test-server')],
    ['modules/unlisted/new.ts', value('../geo')],
    ['app/new.ts', value('../modules/geo/areas')],
    ['platform/new.ts', type('../modules/geo')],
    ['platform/new.ts', type('../app/http/build-app')],
    ['platform/new.ts', value('../schema/tables')],
  ])('%s may not have: %s', async (file, code) => {
    expect(await inServer(file, code)).toEqual([ORDER]);
  });

  test.each([
    ['modules/geo/new.ts', value('./areas')],
    ['modules/geo/new.ts', value('../../platform/errors')],
    ['app/new.ts', value('../modules/operations')],
    ['platform/new.ts', type('../schema/tables')],
    ['platform/new.test.ts', value('../modules/geo/areas')],
  ])('%s may have: %s', async (file, code) => {
    expect(await inServer(file, code)).toEqual([]);
  });
});

// Nx's rule reads the project graph, which any Nx command leaves behind.
test.each([
  ['libs/domain/src/new.ts', value('@synchronia/design'), TAGS],
  ['libs/design/src/new.ts', value('@synchronia/ui'), TAGS],
  ['apps/api/src/app/new.ts', value('@synchronia/ui'), TAGS],
  ['apps/api/src/app/new.ts', value('@synchronia/testing'), TAGS],
  ['apps/web/src/new.ts', value('@synchronia/testing'), TAGS],
  ['libs/ui/src/new.ts', value('../../../apps/web/src/app/root'), TAGS],
  ['apps/backoffice/src/new.ts', value('@synchronia/ui'), TAGS],
  ['libs/browser/src/new.ts', value('@synchronia/design'), TAGS],
  ['apps/web/src/new.ts', value('@synchronia/domain/business'), IMPORTS],
  ['apps/api/src/app/new.ts', value('@synchronia/domain/business'), IMPORTS],
  ['libs/domain/src/deals/new.ts', value('../business/team'), IMPORTS],
  ['libs/design/src/new.ts', value('@synchronia/domain/client'), IMPORTS],
  ['apps/api/src/app/new.ts', value('@synchronia/domain/client'), IMPORTS],
  ['libs/ui/src/new.ts', "export { messages } from '@synchronia/domain';", IMPORTS],
  ['libs/domain/src/new.ts', value('node:fs'), SYNTAX],
  ['libs/domain/src/new.ts', "export * from './paths';", SYNTAX],
  ['libs/ui/src/new.ts', "export * from './index';", SYNTAX],
])('%s may not have: %s', async (path, code, rule) => {
  expect(await brokenBy(path, code)).toEqual([rule]);
});
