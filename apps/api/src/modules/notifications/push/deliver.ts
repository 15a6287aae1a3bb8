import type { Updateable } from 'kysely';
import type { Tables } from '../../../platform/database/store';
import type { PushAnswer } from '../../../platform/push/push-services';
import { loadPushKeys, sealPush, vapidSubject } from '../../../platform/push/vapid';
import type { Services } from '../../../platform/services';
import { composePush, type FindUnread } from './compose';
import { type Burst, putOff, removeBurst, takeTurn } from './queue';
import { wakingHours } from './rules';
import { isLive } from './subscriptions';

export type Sender = Services & {
  findUnread: FindUnread;
  /** Asks the identity provider, which does not tell us of a reset that is made there. */
  isSignInRevoked(uid: string, signedInAt: Date): Promise<boolean>;
};

const FIRST_RETRY_MS = 30_000;
const LONGEST_RETRY_MS = 32 * 60_000;
const LONGEST_REST_MS = 24 * 3_600_000;
const VOUCHED_FOR_MS = 5 * 60_000;

const changeDevice = (
  { store }: Sender,
  { subscriptionId }: Burst,
  change: Updateable<Tables['pushSubscriptions']>,
) =>
  store.db.updateTable('pushSubscriptions').set(change).where('id', '=', subscriptionId).execute();

async function dropDevice({ store }: Sender, { subscriptionId }: Burst) {
  await store.db.deleteFrom('pushSubscriptions').where('id', '=', subscriptionId).execute();
}

/** Undefined when nothing more may be sent to it. */
async function findDevice(sender: Sender, burst: Burst) {
  const { store, push } = sender;
  const now = store.clock();
  const device = await store.db
    .selectFrom('pushSubscriptions')
    .innerJoin('users as reader', 'reader.id', 'pushSubscriptions.userId')
    .selectAll('pushSubscriptions')
    .select(['reader.uid', 'reader.language'])
    .where('pushSubscriptions.id', '=', burst.subscriptionId)
    .where(isLive(store))
    .executeTakeFirst();
  if (!device || !push.accepts(device.secretEndpoint)) return undefined;
  if (!device.signedInAt || +now - +device.vouchedAt < VOUCHED_FOR_MS) return device;
  if (await sender.isSignInRevoked(device.uid, device.signedInAt)) return undefined;
  await changeDevice(sender, burst, { vouchedAt: now });
  return device;
}

/** Sends a burst that was claimed, puts it off, or drops it. */
export async function deliver(sender: Sender, burst: Burst, signal: AbortSignal) {
  const { settings, store, push, findUnread } = sender;
  const now = store.clock();
  if (burst.pushes.every(({ expiresAt }) => expiresAt <= now)) return removeBurst(store, burst);
  const device = await findDevice(sender, burst);
  if (!device) return dropDevice(sender, burst);

  const notBefore = Math.max(
    +(device.restingUntil ?? 0),
    burst.isAlert ? +wakingHours(now).from : 0,
  );
  if (notBefore > +now) return putOff(store, burst, new Date(notBefore));
  const composed = await composePush(store, findUnread, burst, device);
  if (!composed) return removeBurst(store, burst);
  const nextTurnAt = await takeTurn(store, burst);
  if (nextTurnAt) return putOff(store, burst, nextTurnAt);

  const { payload, ...options } = composed;
  const keys = { p256dh: device.secretP256dh, auth: device.secretAuth };
  const request = await sealPush({ endpoint: device.secretEndpoint, keys }, payload, {
    ...options,
    vapidDetails: { subject: vapidSubject(settings), ...(await loadPushKeys(store)) },
  });
  const answer = await push.post(request, signal);
  if (answer.outcome !== 'sent') return signal.aborted ? undefined : fail(sender, burst, answer);
  await removeBurst(store, burst);
  if (device.refusedAt) await changeDevice(sender, burst, { refusedAt: null });
}

async function fail(sender: Sender, burst: Burst, { outcome, reason, retryAfter }: PushAnswer) {
  const { store, log } = sender;
  if (outcome === 'gone') return dropDevice(sender, burst);
  if (outcome === 'rejected') {
    log.warn(`A push is dropped, because ${burst.host} rejected it: ${reason}`);
    return removeBurst(store, burst);
  }

  const now = store.clock();
  const attempts = Math.max(...burst.pushes.map((push) => push.attempts));
  const backOffMs = Math.min(FIRST_RETRY_MS * 2 ** attempts, LONGEST_RETRY_MS);
  const askedMs = retryAfter ? Number(retryAfter) * 1000 || Date.parse(retryAfter) - +now : 0;
  const dueAt = new Date(+now + Math.min(Math.max(askedMs || 0, backOffMs), LONGEST_REST_MS));
  if (outcome === 'throttled') await changeDevice(sender, burst, { restingUntil: dueAt });
  if (outcome === 'refused') {
    await changeDevice(sender, burst, { refusedAt: now });
    log.error(
      `${burst.host} refused this server's push key: ${reason}. Check the clock and PUBLIC_URL.`,
    );
  } else log.warn(`A push stays queued, because ${burst.host} did not take it: ${reason}`);
  await putOff(store, burst, dueAt, attempts + 1);
}
