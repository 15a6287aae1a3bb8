import { buildProgram, runProgram } from '../app/cli/program';

/** Runs a command as a running server would: `{exitCode, stdout, stderr}`, and `json` on request. */
export async function runCommand({ services }, cwd, ...args) {
  let [stdout, stderr] = ['', ''];
  const terminal = { cwd, out: (text) => (stdout += text), err: (text) => (stderr += text) };
  const { signal } = new AbortController();
  const program = buildProgram({ terminal, services: async () => services, signal });
  const exitCode = await runProgram(program, args, terminal);
  const json = args.includes('--json') && stdout ? JSON.parse(stdout) : undefined;
  return { exitCode, stdout, stderr, json };
}
