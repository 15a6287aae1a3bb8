import { execFile } from 'node:child_process';
import { ROOT } from '../bootstrap/workspace.mjs';
import { type Outcome, verdict } from './outcome';

interface Report {
  vulnerabilities?: Record<string, { via: (string | { title: string; url: string })[] }>;
  statusCode?: number;
  message?: string;
}

const NO_SUCH_ENDPOINT = [404, 405, 501];

/** Asks the registry for known flaws in the lockfile's packages, the browser's among them. */
export async function auditDependencies(cwd: string = ROOT, env = process.env): Promise<Outcome> {
  const args = ['audit', '--json', '--package-lock-only'];
  const output = await new Promise<string>((resolve) => {
    // It exits with 1 both for a finding and for a fault, so only its report tells them apart.
    execFile(
      'npm',
      args,
      { cwd, env, maxBuffer: Infinity, shell: process.platform === 'win32' },
      (_, stdout) => resolve(stdout),
    );
  });
  const { vulnerabilities, statusCode = 0, message } = JSON.parse(output) as Report;

  if (!vulnerabilities) {
    // No program can be installed to mend this, so it is a skip under REQUIRE_ALL too.
    const isNotOffered = NO_SUCH_ENDPOINT.includes(statusCode);
    const cause = isNotOffered ? `the registry offers no audit (${statusCode})` : message;
    const note = `Nothing was audited: ${cause}`;
    return isNotOffered || env.REQUIRE_ALL !== '1'
      ? { passed: 0, failed: 0, skipped: 1, note }
      : { ...verdict(false), note };
  }
  // A name in `via` is only a dependency that has a flaw of its own.
  const failures = Object.entries(vulnerabilities).flatMap(([name, { via }]) =>
    via.flatMap((flaw) =>
      typeof flaw === 'string' ? [] : { name, message: `${flaw.title}\n${flaw.url}` },
    ),
  );
  return { ...verdict(!failures.length), failures };
}
