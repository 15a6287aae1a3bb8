import { existsSync, mkdtempSync, rmSync, statfsSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

export const fromRoot = (...parts: string[]) =>
  resolve(dirname(fileURLToPath(import.meta.url)), '../../..', ...parts);

const folders: string[] = [];

/** A new folder. It lasts as long as the Jest run, or outside one as long as this process. */
export function scratchFolder(): string {
  const { TEST_RUN_DIR } = process.env;
  return TEST_RUN_DIR ? mkdtempSync(join(TEST_RUN_DIR, 'scratch-')) : ownFolderIn(tmpdir());
}

const MEMORY = '/dev/shm';
const ROOM_NEEDED_BYTES = 4e9;

/** For a suite's data. Every commit waits for a disk, which would be a third of the suite's time. */
export function folderInMemory() {
  const { bavail, bsize } = existsSync(MEMORY) ? statfsSync(MEMORY) : { bavail: 0, bsize: 0 };
  return ownFolderIn(bavail * bsize > ROOM_NEEDED_BYTES ? MEMORY : tmpdir());
}

function ownFolderIn(parent: string) {
  const folder = mkdtempSync(join(parent, 'synchronia-'));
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
