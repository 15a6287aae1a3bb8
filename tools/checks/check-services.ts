import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { missingProgram } from './outcome';
import { PROGRAM_CACHE } from './program-cache';
import { runJest } from './run-jest';

/** In the folder that `.ci/run` installs into, or else on PATH. */
const findProgram = (name: string) =>
  [join(PROGRAM_CACHE, 'services/bin'), ...(process.env.PATH ?? '').split(delimiter)]
    .map((folder) => join(folder, name))
    .find((path) => existsSync(path));

/** The server against a real S3 store, mail server and proxy. */
export async function checkServices() {
  const [WEED, MAILPIT, CADDY] = ['weed', 'mailpit', 'caddy'].map(findProgram);
  if (!WEED || !MAILPIT || !CADDY) {
    return missingProgram(
      'SeaweedFS, Mailpit or Caddy is not installed: put weed, mailpit and caddy on PATH, or see docs/testing.md',
    );
  }
  const env = { WEED, MAILPIT, CADDY, TEST_DATABASE: 'embedded' };
  return runJest('tools/services/jest.config.js', env, { offline: true });
}
