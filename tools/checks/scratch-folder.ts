import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** A folder that lasts as long as this process. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'synchronia-'));
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
