import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

/** The arguments with which `unshare` runs a command in a network that has only loopback. */
export const loopbackOnly = (command: string[]) => [
  '--net',
  ...(process.getuid?.() === 0 ? [] : ['--map-root-user']),
  ...['sh', '-c', 'PATH="$PATH:/usr/sbin:/sbin" ip link set lo up && exec "$@"', 'sh'],
  ...command,
];

export const canCutNetwork = () => spawnSync('unshare', loopbackOnly(['true'])).status === 0;

/** Whether this process is in such a network already. Linux lists a network's interfaces here. */
export function hasOnlyLoopback(list = '/proc/self/net/dev') {
  if (!existsSync(list)) return false;
  const names = [...readFileSync(list, 'utf8').matchAll(/^\s*(\S+):/gm)].map(([, name]) => name);
  return names.join() === 'lo';
}
