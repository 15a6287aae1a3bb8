import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '@synchronia/testing';
import sharp from 'sharp';
import { fromRoot } from '../bootstrap/workspace.mjs';
import suite from './jest.config.js';

test('a failed test leaves its pages and the logs of its servers, even of one that died', async () => {
  const folder = scratchFolder();
  const config = {
    ...suite,
    ...{ rootDir: fromRoot('tools/pages'), testMatch: ['<rootDir>/testing/failing.sample.ts'] },
    ...{ globalSetup: undefined, reporters: ['default'], testEnvironmentOptions: { folder } },
  };
  const jest = [fromRoot('node_modules/jest/bin/jest.js'), '-c', JSON.stringify(config)];
  const { stderr } = spawnSync(process.execPath, jest, { encoding: 'utf8', timeout: 120_000 });
  expect(stderr).toContain('1 failed, 1 passed');

  const ofFile = join(folder, 'pages/failing.sample.ts');
  expect(readdirSync(ofFile)).toEqual(['1-a-shop-fails']);
  const ofTest = join(ofFile, '1-a-shop-fails');
  const names = ['1-page-1.png', '1-page-2.png', '2-server-2.log', '3-server-3.log'];
  expect(readdirSync(ofTest).sort()).toEqual(names);

  const [red, blue, inProcess, ofProcess] = names.map((name) => readFileSync(join(ofTest, name)));
  const colourOf = async (png) => [...(await sharp(png).raw().toBuffer()).subarray(0, 3)];
  expect(await colourOf(red)).toEqual([255, 0, 0]);
  expect(await colourOf(blue)).toEqual([0, 0, 255]);
  expect(String(inProcess)).toContain('a request');
  expect(String(ofProcess)).toBe('is ready\na warning\n');
});
