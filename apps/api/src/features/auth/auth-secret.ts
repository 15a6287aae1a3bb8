import { randomBytes } from 'node:crypto';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Settings } from '../../settings/settings';

/** `AUTH_SECRET`, or else one that is generated once and kept in the data folder. */
export async function loadAuthSecret(settings: Pick<Settings, 'authSecret' | 'dataDir'>) {
  if (settings.authSecret) return settings.authSecret;
  const path = join(settings.dataDir, 'auth-secret');
  const stored = await readFile(path, 'utf8').catch(() => '');
  if (stored) return stored;
  const secret = randomBytes(32).toString('base64url');
  await writeFile(path, secret, { mode: 0o600, flush: true });
  return secret;
}
