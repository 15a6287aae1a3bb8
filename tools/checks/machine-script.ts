// An input of every test target: what a run finds outside the repository. When that changes, no
// cached result is used, so a test that was skipped runs once its program or its data has come.
import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { findPostgres, outsideData } from '@synchronia/testing';
import { canCutNetwork } from '../e2e/loopback-only';
import { canMount } from '../soak/rig/small-disk';
import { findChromium, findHeadlessShell, findServices } from './programs';

const data = outsideData();
const dataNames = existsSync(data) ? readdirSync(data, { recursive: true, encoding: 'utf8' }) : [];
const postgres = findPostgres();
const files = [
  ...[
    postgres && join(postgres, 'initdb'),
    findChromium(),
    findHeadlessShell(),
    ...Object.values(findServices()),
  ],
  ...[data, ...dataNames.sort().map((name) => join(data, name))],
];

console.log(process.version, process.platform, process.arch, canCutNetwork(), canMount());
for (const file of files) {
  const stats = file ? statSync(file, { throwIfNoEntry: false }) : undefined;
  if (stats) console.log(file, stats.size, stats.mtimeMs);
}
