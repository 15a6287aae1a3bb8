import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { freePort, scratchFolder, urlOf, waitUntil } from '@synchronia/testing';
import { ROOT } from '../../../bootstrap/workspace.mjs';
import type { Row } from '../../report';

const LIMIT_MS = 15 * 60_000;
const isForNpm = (name: string) =>
  /^(PATH|HOME|npm_config_|NODE_EXTRA|(https?|no)_proxy)/i.test(name);

/** From `npm start` to the first page, in a clone of the last commit. npm's own cache is warm. */
export async function starts(): Promise<Row[]> {
  const folder = scratchFolder();
  execFileSync('git', ['clone', '--quiet', ROOT, folder]);
  const port = await freePort();
  // npm tells its scripts where this checkout is, and the clone must not hear of that.
  const kept = Object.entries(process.env).filter(
    ([name]) => isForNpm(name) && !/prefix$/.test(name),
  );
  const env = { ...Object.fromEntries(kept), PORT: String(port) };

  async function secondsToPage() {
    const npm = spawn('npm', ['start'], { cwd: folder, env, stdio: ['ignore', 'pipe', 'ignore'] });
    const closed = once(npm, 'close');
    npm.stdout.resume();
    const isServed = () => {
      if (npm.exitCode !== null) throw new Error('`npm start` failed in a fresh clone.');
      return fetch(urlOf(port)).then(
        ({ ok }) => ok,
        () => false,
      );
    };
    const ms = await waitUntil('the first page is served', isServed, LIMIT_MS).finally(() =>
      npm.kill(),
    );
    await closed;
    return ms / 1000;
  }

  return [
    {
      measure: '`npm start` to the first page, fresh clone',
      value: await secondsToPage(),
      unit: 's',
    },
    {
      measure: '`npm start` to the first page, second start',
      value: await secondsToPage(),
      unit: 's',
    },
  ];
}
