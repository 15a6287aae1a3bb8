import { setTimeout as sleep } from 'node:timers/promises';

/** Resolves to the milliseconds that it took, or rejects with what was awaited. */
export async function waitUntil(
  what: string,
  isTrue: () => boolean | Promise<boolean>,
  limitMs = 60_000,
) {
  const began = performance.now();
  while (!(await isTrue())) {
    if (performance.now() - began > limitMs) {
      throw new Error(`Waited ${limitMs / 1000} s in vain until ${what}.`);
    }
    await sleep(20);
  }
  return Math.round(performance.now() - began);
}

/** Repeats `check` until it stops throwing. */
export async function eventually<Result>(
  check: () => Result | Promise<Result>,
  attempts = 400,
): Promise<Result> {
  try {
    return await check();
  } catch (error) {
    if (attempts === 0) throw error;
    await sleep(50);
    return eventually(check, attempts - 1);
  }
}
