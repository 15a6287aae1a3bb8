import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { freePort } from '../../apps/api/src/testing/free-port.js';
import { buildIfStale } from '../bootstrap/build.mjs';
import { fromRoot } from '../bootstrap/workspace.mjs';

/** The production build with a fresh demo, in a folder of its own. */
export async function startDemoServer(settings: Record<string, string> = {}) {
  await buildIfStale(['api', 'web']);
  const folder = mkdtempSync(join(tmpdir(), 'synchronia-demo-'));
  const port = await freePort();
  const command = fromRoot('dist/apps/api/main.js');
  const env = { PORT: String(port), RATE_LIMIT: 'off', LOG_LEVEL: 'error', ...settings };
  const server = spawn(process.execPath, [command, 'serve'], {
    cwd: folder,
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(server, 'exit');
  await Promise.race([once(server.stdout, 'data'), exited]);

  return {
    url: `http://127.0.0.1:${port}`,
    port,
    folder,
    /** Runs `synchronia` on this server's data. */
    run: (...args: string[]) =>
      promisify(execFile)(process.execPath, [command, ...args], { cwd: folder, env }),
    async stop() {
      server.kill();
      await exited;
      rmSync(folder, { recursive: true });
    },
  };
}
