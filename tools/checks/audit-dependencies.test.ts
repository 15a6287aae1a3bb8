import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { auditDependencies } from './audit-dependencies';

const FLAW = {
  id: 1,
  title: 'Spills tea',
  url: 'advisory-1',
  severity: 'low',
  vulnerable_versions: '<2',
};
const folder = mkdtempSync(join(tmpdir(), 'synchronia-audit-'));
let answer;
const registry = createServer(({ method }, response) => {
  const [status, body] = method === 'POST' ? answer : [200, { name: 'kettle', versions: {} }];
  response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
});

beforeAll(async () => {
  const root = { name: 'shop', dependencies: { kettle: '1.0.0' } };
  const packages = { '': root, 'node_modules/kettle': { version: '1.0.0' } };
  writeFileSync(join(folder, 'package.json'), JSON.stringify(root));
  writeFileSync(
    join(folder, 'package-lock.json'),
    JSON.stringify({ lockfileVersion: 3, packages }),
  );
  await once(registry.listen(0, '127.0.0.1'), 'listening');
});
afterAll(() => {
  registry.close();
  rmSync(folder, { recursive: true });
});

test.each([
  ['passes when nothing is known', [200, {}], { passed: 1, failed: 0 }],
  ['fails on a finding', [200, { kettle: [FLAW] }], { failed: 1, failures: [{ name: 'kettle' }] }],
  [
    'is skipped, and says so, where none is offered',
    [405, {}],
    { passed: 0, failed: 0, skipped: 1, note: expect.stringContaining('offers no audit') },
  ],
  ['fails when one is offered and breaks', [500, {}], { failed: 1 }],
])(
  'under REQUIRE_ALL, the audit %s',
  async (_, given, outcome) => {
    answer = given;
    const env = {
      ...{ PATH: process.env.PATH, HOME: folder, REQUIRE_ALL: '1' },
      npm_config_registry: `http://127.0.0.1:${registry.address().port}`,
      ...{
        npm_config_fetch_retries: '0',
        npm_config_update_notifier: 'false',
        npm_config_noproxy: '127.0.0.1',
      },
    };
    expect(await auditDependencies(folder, env)).toMatchObject(outcome);
  },
  60_000,
);
