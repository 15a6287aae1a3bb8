import { setTimeout as sleep } from 'node:timers/promises';

const PAUSE_AFTER_FAILURE_MS = 100;

/** Repeats each caller, one call at a time. The result stops them, and awaits their last calls. */
export function keepCalling(callers: (() => Promise<string>)[], everyMs = 50) {
  let isStopped = false;
  const loops = callers.map(async (makeCall, index) => {
    await sleep((everyMs * index) / callers.length);
    while (!isStopped) {
      const [outcome] = await Promise.all([makeCall(), sleep(everyMs)]);
      if (outcome !== '200') await sleep(PAUSE_AFTER_FAILURE_MS);
    }
  });
  return async () => {
    isStopped = true;
    await Promise.all(loops);
  };
}
