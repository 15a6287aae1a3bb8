import { spawnSync } from 'node:child_process';

/** By nearest rank. `share` runs from 0 to 1. */
export const percentile = (values: number[], share: number) =>
  values.toSorted((a, b) => a - b)[Math.max(0, Math.ceil(share * values.length) - 1)] ?? NaN;

/** 0 once the process has ended. */
export const residentMegabytes = (pid?: number) =>
  Math.round(Number(spawnSync('ps', ['-o', 'rss=', '-p', String(pid)]).stdout) / 1024);
