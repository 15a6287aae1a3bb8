import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { killProcesses, scratchFolder } from '@synchronia/testing';
import { runSynchronia, spawnSynchronia } from '../../testing/command-line';
import { testEnvironment } from '../../testing/test-environment';

afterAll(killProcesses);

const HEAD = 'business,latitude,longitude,category,deal,price';
const row = (deal, price) => `Gym,-1.3,36.79,Fitness,${deal},${price}`;

test('an import that is killed while it stores leaves the old stock whole', async () => {
  const [env, cwd] = [{ ...(await testEnvironment()), DEMO: '0' }, scratchFolder()];
  const oldRows = [row('Old', 1), row('Left out', 1)];
  const newRows = Array.from({ length: 4000 }, (_, index) => row(`New ${index}`, 2));
  const save = (name, rows) => writeFileSync(join(cwd, name), [HEAD, ...rows].join('\n'));
  save('old.csv', oldRows);
  save('new.csv', [row('Old', 2), ...newRows]);
  save('probe.csv', [...oldRows, newRows[0]]);
  await runSynchronia(env, ['import', 'old.csv'], { cwd });

  const { child, output, ended } = spawnSynchronia(env, ['import', 'new.csv', '--sync'], { cwd });
  child.stderr.on('data', () => /Storing.* 25%/.test(output.stderr) && child.kill('SIGKILL'));
  expect(await ended).toMatchObject({ exitCode: null, stdout: '' });

  const { stdout } = await runSynchronia(env, ['import', 'probe.csv', '--sync', '--json'], { cwd });
  expect(JSON.parse(stdout).deals).toEqual({ created: 1, updated: 0, unchanged: 2, ended: 0 });
});

test('an import that is killed while it changes stored deals has changed all or none', async () => {
  const [env, cwd] = [{ ...(await testEnvironment()), DEMO: '0' }, scratchFolder()];
  for (const price of [1, 2]) {
    const rows = Array.from({ length: 3000 }, (_, index) => row(`Deal ${index}`, price));
    writeFileSync(join(cwd, `${price}.csv`), [HEAD, ...rows].join('\n'));
  }
  await runSynchronia(env, ['import', '1.csv'], { cwd });

  // PostgreSQL undoes its one transaction. The embedded database goes on from its journal.
  const [sign, updated] = env.DATABASE_URL ? [/Storing.* 25%/, 3000] : [/is published/, 0];
  const { child, output, ended } = spawnSynchronia(env, ['import', '2.csv'], { cwd });
  child.stderr.on('data', () => sign.test(output.stderr) && child.kill('SIGKILL'));
  expect(await ended).toMatchObject({ exitCode: null, stdout: '' });

  const probe = await runSynchronia(env, ['import', '2.csv', '--dry-run', '--json'], { cwd });
  expect(JSON.parse(probe.stdout).deals).toEqual({
    created: 0,
    updated,
    unchanged: 3000 - updated,
  });
});
