import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';

const START_LIMIT_MS = 90_000;

/** Runs a program in a folder, with none of the developer's settings, until `isReady` says so. */
export async function startProgram(path, args, folder, isReady, settings = {}) {
  const env = { HOME: folder, TMPDIR: folder, ...settings };
  const child = spawn(path, args, { cwd: folder, env, stdio: ['ignore', 'pipe', 'pipe'] });
  const closed = once(child, 'close');
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text));

  async function stop() {
    child.kill('SIGKILL');
    await closed;
  }

  const deadline = Date.now() + START_LIMIT_MS;
  while (!(await isReady().catch(() => false))) {
    if (child.exitCode !== null || Date.now() > deadline) {
      await stop();
      throw new Error(`${path} did not start:\n${output.slice(-4000)}`);
    }
    await sleep(100);
  }
  return {
    stop,
    output: () => output,
    freeze: () => child.kill('SIGSTOP'),
    thaw: () => child.kill('SIGCONT'),
  };
}
