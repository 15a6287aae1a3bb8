import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { ASSETS_DIR } from '../platform/package-root';

const workspace = resolve(ASSETS_DIR, '../../..');
const folder = resolve(workspace, process.env.TEST_DATA_DIR ?? '../shared/data');

export const outsideData = (name) => resolve(folder, name);

/** For tests on real-world files that are not part of the repository. */
export const describeWithOutsideData = existsSync(folder) ? describe : describe.skip;
