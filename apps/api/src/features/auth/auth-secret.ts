import { randomBytes } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Settings } from '../../settings/settings';

/** `AUTH_SECRET`, or else one that is generated once and kept in the data folder. */
export async function loadAuthSecret(settings: Pick<Settings, 'authSecret' | 'dataDir'>) {
  if (settings.authSecret) return settings.authSecret;
  const path = join(settings.dataDir, 'auth-secret');
  // Synchronous, so that two first callers cannot each generate one.
  const stored = existsSync(path) && readFileSync(path, 'utf8');
  if (stored) return stored;
  const secret = randomBytes(32).toString('base64url');
  writeFileSync(path, secret, { mode: 0o600, flush: true });
  return secret;
}
