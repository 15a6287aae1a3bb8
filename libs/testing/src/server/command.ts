import { type ChildProcess, spawn } from 'node:child_process';
import { join } from 'node:path';
import { addWitness } from '../evidence';
import { waitUntil } from '../waiting';
import { freePort } from './free-port';
import type { Installation } from './install';

const KEPT_CHARACTERS = 50_000_000;
const running = new Set<ChildProcess>();

/** Ends every command that is still running. The end of this process does so too. */
export const killProcesses = () => running.forEach((child) => child.kill('SIGKILL'));
// Ahead of the listener that removes their folders.
process.prependListener('exit', killProcesses);

/** Runs `synchronia` as a process that cannot outlive this one. */
export function startCommand({ product, settings }: Installation, args: string[], cwd = product) {
  // None of the caller's own settings may reach it, least of all DATABASE_URL.
  const { PATH, TMPDIR, SystemRoot, TEST_NODE_OPTIONS: NODE_OPTIONS } = process.env;
  const child = spawn(process.execPath, [join(product, 'dist/apps/api/main.js'), ...args], {
    cwd,
    env: { PATH, TMPDIR, SystemRoot, NODE_OPTIONS, ...settings },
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
    child,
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

/** Resolves to what the command printed, or rejects with why it failed. */
export async function runCommand(site: Installation, args: string[]) {
  const { ended, output } = startCommand(site, args);
  if ((await ended) !== 0) throw new Error(`synchronia ${args[0]} failed: ${output.stderr}`);
  return output.stdout;
}

export const urlOf = (port: number) => `http://127.0.0.1:${port}`;

/** Runs `synchronia serve`. Resolves once it serves, or rejects with its last words. */
export async function startServer(
  { product, settings }: Installation,
  onPort?: number,
  cwd?: string,
) {
  const port = onPort ?? (await freePort());
  const site = { product, settings: { ...settings, PORT: String(port) } };
  const server = startCommand(site, ['serve'], cwd);
  addWitness({
    hasEnded: () => !server.isRunning(),
    testify: async () => ({ [`server-${port}.log`]: server.output.stdout + server.output.stderr }),
  });
  const startMs = await waitUntil(
    'the server is ready',
    () => {
      if (server.isRunning()) return server.output.stdout.includes('is ready');
      throw new Error(`The server did not start: ${server.output.stderr.slice(-2000)}`);
    },
    110_000,
  );
  return { ...server, port, url: urlOf(port), startMs };
}
