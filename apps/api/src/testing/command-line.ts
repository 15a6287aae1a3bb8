import { bundleServer, startCommand, startServer } from '@synchronia/testing';
import { call } from './test-server';

const product = await bundleServer();

const withOutput = ({ ended, output }) => ended.then((exitCode) => ({ exitCode, ...output }));

/** From source, and with none of the developer's own settings: no `.env`, no inherited names. */
export function spawnSynchronia(settings, args, { cwd } = {}) {
  const command = startCommand({ product, settings }, args, cwd);
  return { ...command, ended: withOutput(command) };
}

/** Runs the real command to its end: `{exitCode, stdout, stderr}`. `options` may give a `cwd`. */
export const runSynchronia = (env, args, options = {}) => spawnSynchronia(env, args, options).ended;

/** Runs `synchronia serve` until it is ready. `stop` resolves as `runSynchronia` does. */
export async function startServerProcess(env, { cwd } = {}) {
  const server = await startServer({ product, settings: env }, Number(env.PORT), cwd);
  return {
    ...server,
    env,
    call: (contract, request = {}, token = undefined) => call(server.url, contract, request, token),
    stop: (signal = 'SIGTERM') => server.stop(signal).then(() => withOutput(server)),
  };
}
