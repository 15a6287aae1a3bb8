import { spawnSync } from 'node:child_process';

/** The arguments with which `unshare` runs a command in a network that has only loopback. */
export const loopbackOnly = (command: string[]) => [
  '--net',
  ...(process.getuid?.() === 0 ? [] : ['--map-root-user']),
  ...['sh', '-c', 'PATH="$PATH:/usr/sbin:/sbin" ip link set lo up && exec "$@"', 'sh'],
  ...command,
];

export const canCutNetwork = () => spawnSync('unshare', loopbackOnly(['true'])).status === 0;
