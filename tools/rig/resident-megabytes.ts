import { spawnSync } from 'node:child_process';

/** 0 once the process has ended. */
export const residentMegabytes = (pid?: number) =>
  Math.round(Number(spawnSync('ps', ['-o', 'rss=', '-p', String(pid)]).stdout) / 1024);
