import { readFileSync, writeFileSync } from 'node:fs';

/** Peak memory is read from Linux's /proc. A child's own `maxRSS` starts at its parent's. */
export const describeOnLinux = process.platform === 'linux' ? describe : describe.skip;

const megabytes = (pid, name) =>
  Number(new RegExp(`${name}:\\s*(\\d+)`).exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]) /
  1024;

/** How far, in MB, a child's resident memory rose at its peak while `work` ran. */
export async function memoryRise(pid, work) {
  // Starts the peak again from the present size.
  writeFileSync(`/proc/${pid}/clear_refs`, '5');
  const before = megabytes(pid, 'VmRSS');
  await work();
  return megabytes(pid, 'VmHWM') - before;
}
