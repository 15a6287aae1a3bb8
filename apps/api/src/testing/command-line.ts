import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { bundleCommand } from './bundle-command';
import { call } from './test-server';

const running = new Set();
let command;

/** For `afterAll`, so that a failed test does not leave its server behind. */
export const killProcesses = () => running.forEach((child) => child.kill('SIGKILL'));

/** From source, and with none of the developer's own settings: no `.env`, no inherited names. */
export function spawnSynchronia(env, args, { cwd = process.env.TEST_RUN_DIR } = {}) {
  const { PATH, TMPDIR, SystemRoot } = process.env;
  const child = spawn(process.execPath, [(command ??= bundleCommand()), ...args], {
    cwd,
    env: { PATH, TMPDIR, SystemRoot, ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  running.add(child);
  const output = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text) => (output.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (output.stderr += text));
  const ended = once(child, 'close').then(([exitCode]) => {
    running.delete(child);
    return { exitCode, ...output };
  });
  return { child, output, ended };
}

/** Runs the real command to its end: `{exitCode, stdout, stderr}`. `options` may give a `cwd`. */
export const runSynchronia = (env, args, options = {}) => spawnSynchronia(env, args, options).ended;

/** Runs `synchronia serve` until it is ready. `stop` resolves as `runSynchronia` does. */
export async function startServerProcess(env, options = {}) {
  const { child, output, ended } = spawnSynchronia(env, ['serve'], options);
  await new Promise((resolve, reject) => {
    child.stdout.on('data', () => output.stdout.includes('is ready at') && resolve());
    ended.then(({ stderr }) => reject(new Error(`The server did not start:\n${stderr}`)), reject);
  });
  const url = `http://127.0.0.1:${env.PORT}`;

  return {
    env,
    url,
    pid: child.pid,
    output,
    call: (contract, request = {}, token = undefined) => call(url, contract, request, token),
    stop(signal = 'SIGTERM') {
      child.kill(signal);
      return ended;
    },
  };
}
