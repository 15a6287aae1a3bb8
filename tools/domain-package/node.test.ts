import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fromRoot } from '../bootstrap/workspace.mjs';
import { installLibrary } from './testing/install-library';
import { runIn } from './testing/run-in';

const { DEAL_COUNT, SCRATCH, SERVER_URL } = process.env;
const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

describe('installed alone', () => {
  const folder = join(SCRATCH, 'pure');
  beforeAll(() => installLibrary(folder));

  test('the pure entry and all its lazy parts load with neither React nor Redux', async () => {
    const script = `
      import * as domain from '@synchronia/domain';
      const contracts = Object.values(domain).filter((value) => value.schemas);
      await Promise.all(contracts.map((contract) => contract.schemas()));
      await domain.loadTranslation('sw');
      console.log(contracts.length);`;
    const loaded = await runIn(folder, process.execPath, ['--input-type=module', '-e', script]);
    expect(Number(loaded)).toBeGreaterThan(50);
    const installed = readdirSync(join(folder, 'node_modules'));
    expect(installed.filter((name) => /react|redux|firebase/.test(name))).toEqual([]);
  });

  test('each module has types, and maps that lead to its source', () => {
    const dist = join(folder, 'node_modules/@synchronia/domain/dist');
    const maps = readdirSync(dist, { recursive: true })
      .filter((name) => name.endsWith('.js'))
      .flatMap((name) => [`${name}.map`, name.replace(/js$/, 'd.ts.map')])
      .map((name) => join(dist, name));
    const sources = maps.map((map) => join(dirname(map), readJson(map).sources[0]));
    const modules = readdirSync(join(dist, '../src'), { recursive: true });
    expect(sources.length).toBe(2 * modules.filter((name) => name.endsWith('.ts')).length);
    expect(sources.length).toBeGreaterThan(100);
    expect(sources.filter((source) => !existsSync(source))).toEqual([]);
  });
});

test('a Node script signs up, pages the feed, likes, and hears a live notification', async () => {
  const folder = join(SCRATCH, 'script');
  const { dependencies, devDependencies } = readJson(fromRoot('package.json'));
  const versions = { ...dependencies, ...devDependencies };
  const peers = ['@reduxjs/toolkit', 'react', 'react-redux'];
  await installLibrary(
    folder,
    peers.map((name) => `${name}@${versions[name]}`),
  );
  cpSync(fromRoot('tools/domain-package/testing/shopper-journey.js'), join(folder, 'journey.js'));
  const outcome = await runIn(folder, process.execPath, ['journey.js', SERVER_URL]);
  expect(JSON.parse(outcome)).toEqual({
    session: 'signedIn',
    hasPaged: true,
    deals: Number(DEAL_COUNT),
    isLiked: true,
    notification: 'group-complete',
    swahili: 'sw',
  });
});
