import { randomBytes } from 'node:crypto';
import { linkSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Settings } from '../settings';

function storedAt(path: string) {
  try {
    return readFileSync(path, 'utf8');
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return '';
    throw error;
  }
}

/** A random value that is made once and kept in a file. Processes that race get the same one. */
export function generatedValue(path: string): string {
  const stored = storedAt(path);
  if (stored) return stored;

  const value = randomBytes(32).toString('base64url');
  const draft = `${path}.${randomBytes(8).toString('hex')}.part`;
  mkdirSync(dirname(path), { recursive: true });
  try {
    writeFileSync(draft, value, { mode: 0o600, flush: true });
    try {
      // Unlike a rename, a link fails when another process was first.
      linkSync(draft, path);
    } catch {
      // The file is there but empty, or this file system has no links.
      if (!storedAt(path)) renameSync(draft, path);
    }
  } finally {
    rmSync(draft, { force: true });
  }
  return storedAt(path);
}

/** `AUTH_SECRET`, or else one that is generated once and kept in the data folder. */
export const loadAuthSecret = async (settings: Pick<Settings, 'authSecret' | 'dataDir'>) =>
  settings.authSecret ?? generatedValue(join(settings.dataDir, 'auth-secret'));
