import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

export const fromRoot = (...parts: string[]) =>
  resolve(dirname(fileURLToPath(import.meta.url)), '../../..', ...parts);

const folders: string[] = [];

/** A new folder. It lasts as long as the Jest run, or outside one as long as this process. */
export function scratchFolder(): string {
  const { TEST_RUN_DIR } = process.env;
  if (TEST_RUN_DIR) return mkdtempSync(join(TEST_RUN_DIR, 'scratch-'));
  const folder = mkdtempSync(join(tmpdir(), 'synchronia-'));
  if (folders.push(folder) > 1) return folder;
  process.once('exit', () => folders.forEach((it) => rmSync(it, { recursive: true, force: true })));
  return folder;
}

/** The path of a real-world file that is not part of the repository. */
export const outsideData = (name = '') =>
  fromRoot(process.env.TEST_DATA_DIR ?? '../shared/data', name);

/** Tests on `outsideData`. Without its folder they are skipped, and under `REQUIRE_ALL=1` fail. */
export function describeWithOutsideData(name: string, tests: () => void) {
  if (existsSync(outsideData())) return describe(name, tests);
  if (process.env.REQUIRE_ALL !== '1') return describe.skip(name, tests);
  it(name, () => {
    throw new Error(`There is no folder ${outsideData()}: set TEST_DATA_DIR to the outside data.`);
  });
}
