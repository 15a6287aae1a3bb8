import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const folders: string[] = [];

/** A folder that lasts as long as this process. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'synchronia-'));
  if (folders.push(folder) > 1) return folder;
  process.once('exit', () => folders.forEach((it) => rmSync(it, { recursive: true, force: true })));
  return folder;
}
