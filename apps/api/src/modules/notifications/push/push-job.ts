import { setTimeout as sleep } from 'node:timers/promises';
import { isLostRace } from '../../../platform/database/store';
import type { Job } from '../../../platform/doors';
import { loadPushKeys } from '../../../platform/push/vapid';
import { OFTEN_MS, wake } from '../../../platform/scheduler';
import type { Services } from '../../../platform/services';
import { type Accounts, createIdentity } from '../../accounts';
import type { FindUnread } from './compose';
import { deliver, type Sender } from './deliver';
import { claimBurst, emptyQueue, findNextDue, PUSH_JOB } from './queue';

const TRIES_PER_HOST = 16;
const TRIES_IN_ALL = 256;
/** While tries are under way, this is how soon a new push is noticed. */
const LOOK_AGAIN_MS = 250;
/** What is due later than this is left to the scheduler's poll. */
const SOON_MS = 30_000;

/** Each host has its own share of the tries, so that one which hangs delays no other. */
async function sendDue(sender: Sender, signal: AbortSignal) {
  const { store, log } = sender;
  const tries = new Map<Promise<unknown>, string>();
  function busyHosts() {
    const hosts = [...tries.values()];
    const isBusy = (host: string) => hosts.filter((one) => one === host).length >= TRIES_PER_HOST;
    return [...new Set(hosts)].filter(isBusy);
  }

  try {
    while (!signal.aborted) {
      const wasIdle = !tries.size;
      const burst = tries.size < TRIES_IN_ALL && (await claimBurst(store, busyHosts()));
      if (burst) {
        const trying: Promise<unknown> = deliver(sender, burst, signal)
          .catch((error: unknown) => {
            if (!isLostRace(error)) log.warn({ err: error }, 'A push stays queued');
          })
          .finally(() => tries.delete(trying));
        tries.set(trying, burst.host);
      } else if (wasIdle) return;
      else if (tries.size) await Promise.race([...tries.keys(), sleep(LOOK_AGAIN_MS)]);
    }
  } finally {
    await Promise.all(tries.keys());
  }
}

/** With `friends` off it only empties the queue, so that switching it on brings no old news. */
export function pushJob(services: Services, findUnread: FindUnread): Job {
  const { settings, store } = services;
  let identity: Accounts['identity'] | undefined;
  let hasKeys = false;
  let alarm: NodeJS.Timeout | undefined;

  async function isSignInRevoked(uid: string, signedInAt: Date) {
    identity ??= await createIdentity(services);
    return (await identity.isSignInRevoked?.(uid, signedInAt)) ?? true;
  }

  async function run(signal: AbortSignal) {
    if (!settings.features.includes('friends')) return emptyQueue(store);
    hasKeys ||= !!(await loadPushKeys(store));
    await sendDue({ ...services, findUnread, isSignInRevoked }, signal);

    clearTimeout(alarm);
    const waitMs = +((await findNextDue(store)) ?? Infinity) - +store.clock();
    const ring = () => signal.aborted || wake(store, PUSH_JOB).catch(() => undefined);
    if (waitMs < SOON_MS) alarm = setTimeout(ring, Math.max(waitMs, LOOK_AGAIN_MS)).unref();
    return undefined;
  }

  return { name: PUSH_JOB, everyMs: OFTEN_MS, run };
}
