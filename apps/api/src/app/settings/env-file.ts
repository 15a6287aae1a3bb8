import { readFileSync, statSync } from 'node:fs';
import { parseEnv } from 'node:util';
import type { Environment } from './setting-reader';

/** The process's environment, over whatever `.env` in the working folder sets. */
export function environmentWithEnvFile(path = '.env'): Environment {
  // A folder of that name is often a Python environment.
  if (statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? true) return process.env;
  // Notepad starts a file with a byte order mark, which would become part of the first name.
  const text = readFileSync(path, 'utf8').replace(/^\uFEFF/, '');
  return { ...parseEnv(text), ...process.env };
}
