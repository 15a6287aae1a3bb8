import { execFileSync, spawnSync } from 'node:child_process';
import { closeSync, openSync, rmSync, statfsSync, writeSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { scratchFolder } from '@synchronia/testing';

const MEGABYTE = 2 ** 20;

/** The arguments with which `unshare` runs a command whose mounts nobody else sees. */
export const withOwnMounts = (command: string[]) => [
  '--mount',
  ...(process.getuid?.() === 0 ? [] : ['--map-root-user']),
  ...command,
];

export const canMount = () =>
  spawnSync('unshare', withOwnMounts(['mount', '-t', 'tmpfs', 'tmpfs', tmpdir()])).status === 0;

/** A file system in memory, to fill in place of the real disk. Call it under `withOwnMounts`. */
export function smallDisk(megabytes: number) {
  const folder = scratchFolder();
  execFileSync('mount', ['-t', 'tmpfs', '-o', `size=${megabytes}m`, 'tmpfs', folder]);
  process.prependListener('exit', () => execFileSync('umount', ['--lazy', folder]));
  const ballast = join(folder, 'ballast');

  return {
    folder,
    fill(megabytesLeft: number) {
      const { bavail, bsize } = statfsSync(folder);
      const file = openSync(ballast, 'w');
      try {
        writeSync(file, Buffer.alloc(bavail * bsize - megabytesLeft * MEGABYTE));
      } finally {
        closeSync(file);
      }
    },
    free: () => rmSync(ballast),
  };
}
