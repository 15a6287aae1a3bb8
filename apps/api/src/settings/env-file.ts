import { existsSync, readFileSync } from 'node:fs';
import { parseEnv } from 'node:util';
import type { Environment } from './setting-reader';

/** The process's environment, over whatever `.env` in the working folder sets. */
export function environmentWithEnvFile(): Environment {
  if (!existsSync('.env')) return process.env;
  // Notepad starts a file with a byte order mark, which would become part of the first name.
  const text = readFileSync('.env', 'utf8').replace(/^\uFEFF/, '');
  return { ...parseEnv(text), ...process.env };
}
