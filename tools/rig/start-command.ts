import { type ChildProcess, spawn } from 'node:child_process';
import { join } from 'node:path';

/** Where a copy of the build lies, and the settings that it runs with. */
export interface Installation {
  product: string;
  settings: Record<string, string>;
}

const KEPT_CHARACTERS = 200_000;
const running = new Set<ChildProcess>();
process.on('exit', () => running.forEach((child) => child.kill('SIGKILL')));

/** Runs `synchronia` as a process that cannot outlive this one. */
export function startCommand({ product, settings }: Installation, args: string[]) {
  // None of the caller's own settings may reach it, least of all DATABASE_URL.
  const child = spawn(process.execPath, [join(product, 'dist/apps/api/main.js'), ...args], {
    cwd: product,
    env: settings,
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  running.add(child);
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'] as const) {
    child[name].setEncoding('utf8').on('data', (text: string) => {
      output[name] = (output[name] + text).slice(-KEPT_CHARACTERS);
    });
  }
  const ended = new Promise<number | null>((resolve) =>
    child.once('close', (exitCode) => {
      running.delete(child);
      resolve(exitCode);
    }),
  );

  return {
    pid: child.pid,
    output,
    /** Resolves to the exit code, or to null after a kill. */
    ended,
    isRunning: () => running.has(child),
    stop(signal: NodeJS.Signals = 'SIGTERM') {
      child.kill(signal);
      return ended;
    },
  };
}
