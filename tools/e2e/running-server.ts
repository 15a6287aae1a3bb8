import { resolve } from 'node:path';
import { SetupError } from '../bootstrap/workspace.mjs';
import type { ServerUnderTest } from './launch-cypress';
import { hasOnlyLoopback } from './loopback-only';

export type RunningServer = Omit<ServerUnderTest, 'folder'>;

/** What a run against `--base-url` is told. It reads no `.env`, which may name real data. */
export function runningServer(
  url: string,
  env = process.env,
  isCutOff = hasOnlyLoopback(),
): RunningServer {
  if (!/^https?:\/\/[^/?#]+\/?$/.test(url) || !URL.canParse(url)) {
    throw new SetupError(
      '--base-url needs an address with no path, such as http://127.0.0.1:3000.',
    );
  }
  if (!env.DATA_DIR) {
    throw new SetupError(
      "Set DATA_DIR to the server's own: specs import stock and read mail there.",
    );
  }
  if (env.CYPRESS_THIRD_PARTY === '1' && !isCutOff) {
    throw new SetupError(
      "The third party's Cypress may have only loopback: start the server and this run inside one `unshare --net`.",
    );
  }
  const stores = Object.entries(env).filter(([name]) => /^(DATABASE_URL$|S3_|PG)/.test(name));
  // npm moves to the top of the workspace, and says where it was called from.
  const DATA_DIR = resolve(env.INIT_CWD ?? '', env.DATA_DIR);
  return {
    baseUrl: new URL(url).origin,
    settings: { ...Object.fromEntries(stores), DATA_DIR, DEMO: '1' },
  };
}
