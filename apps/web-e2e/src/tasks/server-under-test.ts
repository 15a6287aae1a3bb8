import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';

interface Server {
  /** The built `synchronia` command. */
  command: string;
  settings: Record<string, string> & { DATA_DIR: string };
}

const folder = process.env.E2E_FOLDER;
if (!folder) throw new Error('Run the specs with `npm run e2e` or `npm run e2e:open`.');

export const server = {
  folder,
  ...(JSON.parse(readFileSync(join(folder, 'server.json'), 'utf8')) as Server),
};

/** Runs the operator's command on the server under test, and resolves to what it printed. */
export async function synchronia(args: string[]) {
  const { folder, command, settings } = server;
  const options = { cwd: folder, env: settings, maxBuffer: Infinity };
  return (await promisify(execFile)(process.execPath, [command, ...args], options)).stdout;
}
