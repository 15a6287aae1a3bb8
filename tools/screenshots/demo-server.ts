import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { freePort } from '../../apps/api/src/testing/free-port.js';
import { buildIfStale } from '../bootstrap/build.mjs';
import { fromRoot } from '../bootstrap/workspace.mjs';

/** The production build with a fresh demo, in a folder of its own. */
export async function startDemoServer() {
  await buildIfStale(['api', 'web']);
  const folder = mkdtempSync(join(tmpdir(), 'synchronia-demo-'));
  const port = await freePort();
  const server = spawn(process.execPath, [fromRoot('dist/apps/api/main.js'), 'serve'], {
    cwd: folder,
    env: { PORT: String(port), RATE_LIMIT: 'off', LOG_LEVEL: 'error' },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(server, 'exit');
  await Promise.race([once(server.stdout, 'data'), exited]);

  return {
    url: `http://127.0.0.1:${port}`,
    async stop() {
      server.kill();
      await exited;
      rmSync(folder, { recursive: true });
    },
  };
}
