import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { server } from './server-under-test';

/** Runs the operator's command on the server under test, and resolves to what it printed. */
export async function synchronia(args: string[]) {
  const { folder, command, settings } = server;
  const options = { cwd: folder, env: settings, maxBuffer: Infinity };
  return (await promisify(execFile)(process.execPath, [command, ...args], options)).stdout;
}
