// @ts-check
import { spawn } from 'node:child_process';
import { fromRoot, ROOT } from './workspace.mjs';

/** @typedef {import('node:child_process').SpawnOptions} SpawnOptions */

const STOP_SIGNALS = /** @type {const} */ (['SIGINT', 'SIGTERM', 'SIGHUP']);

/** Keeps a child's output off stdout, which belongs to the `synchronia` command's results. */
export const TO_STDERR = /** @type {SpawnOptions} */ ({ stdio: ['ignore', 2, 2] });

/**
 * Resolves to whether the program succeeded. A stop signal goes to the program first, and ends
 * this process once the program has cleaned up. `env` adds to this process's environment.
 * @param {string} program
 * @param {string[]} args
 * @param {SpawnOptions} [options]
 * @returns {Promise<boolean>}
 */
export function runProcess(program, args, options = {}) {
  const env = { ...process.env, ...options.env };
  const child = spawn(program, args, { cwd: ROOT, stdio: 'inherit', ...options, env });
  let wasStopped = false;
  /** @param {NodeJS.Signals} signal */
  const passOn = (signal) => {
    wasStopped = true;
    child.kill(signal);
  };
  for (const signal of STOP_SIGNALS) process.on(signal, passOn);

  return new Promise((resolve) => {
    child.on('error', (error) => console.error(`${program} could not run: ${error.message}`));
    child.on('close', (code) => {
      for (const signal of STOP_SIGNALS) process.off(signal, passOn);
      if (wasStopped) process.exit(130);
      resolve(code === 0);
    });
  });
}

/**
 * Runs a file in `node_modules`, such as `jest/bin/jest.js`, with this Node.
 * @param {string} file
 * @param {string[]} args
 * @param {SpawnOptions} [options]
 */
export const runInstalled = (file, args, options) =>
  runProcess(process.execPath, [fromRoot('node_modules', file), ...args], options);

/**
 * @param {string[]} args
 * @param {SpawnOptions} [options]
 */
export function runNpm(args, options) {
  // Windows has npm only as a batch file, so prefer the script that npm says it runs from.
  const script = process.env.npm_execpath;
  return script?.endsWith('npm-cli.js')
    ? runProcess(process.execPath, [script, ...args], options)
    : runProcess('npm', args, options);
}

/** `.env` holds the server's settings, which no task may see. Plugins load faster in one process. */
const NX_ENV = {
  // Left alone, Nx has its tasks write colours into a log file too.
  FORCE_COLOR: process.env.FORCE_COLOR ?? (process.stdout.isTTY ? undefined : '0'),
  NX_DEFAULT_OUTPUT_STYLE: 'static',
  NX_LOAD_DOT_ENV_FILES: 'false',
  NX_ISOLATE_PLUGINS: 'false',
};

/**
 * @param {string[]} args
 * @param {SpawnOptions} [options]
 */
export const runNx = (args, options = {}) =>
  runInstalled('nx/dist/bin/nx.js', args, { ...options, env: { ...NX_ENV, ...options.env } });
