import { execFile } from 'node:child_process';
import { promisify } from 'node:util';

const LIMIT_MS = 200_000;

/** Resolves to what the program printed, or rejects with it. No setting of Jest's reaches it. */
export async function runIn(cwd: string, program: string, args: string[], extraEnv = {}) {
  const NODE_OPTIONS = process.env.TEST_NODE_OPTIONS;
  const env = { ...process.env, NODE_OPTIONS, NODE_ENV: undefined, ...extraEnv };
  const options = { cwd, env, timeout: LIMIT_MS, maxBuffer: 2 ** 26 };
  try {
    return (await promisify(execFile)(program, args, options)).stdout;
  } catch (error) {
    const { message, stdout } = error as Error & { stdout: string };
    throw new Error(`${message}\n${stdout}`, { cause: error });
  }
}
