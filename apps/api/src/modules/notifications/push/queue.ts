import { cutText } from '@synchronia/domain';
import { sql } from 'kysely';
import type { Store } from '../../../platform/database/store';
import { wake } from '../../../platform/scheduler';
import type { NotificationDetails, NotificationKind } from '../kinds';
import { gapMs, SWITCH_OF, timingOf } from './rules';

export const PUSH_JOB = 'send-pushes';

/** More than a push shows, so that it can tell that there is more. */
const SAID_LENGTH = 500;
/** What a server took and never finished is due again after this. */
const LEASE_MS = 60_000;

/** Only inserts, so that two fan-outs never wait for each other. Bursts collapse as they leave. */
export async function queuePushes<Kind extends NotificationKind>(
  store: Store,
  kind: Kind,
  notices: { id: string; userId: string; said?: string; details: NotificationDetails[Kind] }[],
) {
  const [pushSwitch, now] = [SWITCH_OF[kind], store.clock()];
  if (!pushSwitch) return;
  const rows = notices.map(({ id, userId, said, details }) => ({
    ...{ id, userId, said: said && cutText(said, SAID_LENGTH) },
    ...timingOf(kind, pushSwitch, details, now),
  }));
  // The lock passes over a device that is signing out, whose foreign key would fail it for all.
  const { numAffectedRows } = await sql`
    insert into queued_pushes
      (subscription_id, notification_id, topic, is_alert, said, first_due_at, due_at, expires_at)
    select device.id, notice.id, topic, "isAlert", said, "dueAt", "dueAt", "expiresAt"
    from jsonb_to_recordset(${JSON.stringify(rows)}::jsonb) as notice (id text, "userId" text,
        said text, topic text, "isAlert" boolean, "dueAt" timestamptz, "expiresAt" timestamptz),
      lateral (
        select id from push_subscriptions where user_id = notice."userId" and not exists (
          select from switched_off_pushes where user_id = notice."userId" and kind = ${pushSwitch})
        for key share) as device`.execute(store.db);
  if (numAffectedRows) await wake(store, PUSH_JOB);
}

/** All that waits on one topic for one device. It leaves as one push. */
export interface Burst {
  subscriptionId: string;
  host: string;
  topic: string;
  isAlert: boolean;
  /** Oldest first. */
  pushes: { id: number; notificationId: string; said: string; attempts: number; expiresAt: Date }[];
}

/** Takes the burst that has been due longest, and any other before an alert. */
export async function claimBurst(
  { db, clock }: Store,
  busyHosts: string[],
): Promise<Burst | undefined> {
  const now = clock();
  const firstDue = (isAlert: boolean) => sql`(
    select id from queued_pushes where is_alert = ${sql.lit(isAlert)} and due_at <= ${now}
      and (select host from push_subscriptions where id = subscription_id) <> all(${busyHosts}::text[])
    order by due_at limit 1 for update skip locked)`;
  const { rows } = await sql<Omit<Burst, 'pushes'> & Burst['pushes'][number]>`
    update queued_pushes set due_at = ${new Date(+now + LEASE_MS)}
    where id = any(array(
      select id from queued_pushes where (subscription_id, topic) = (
        select subscription_id, topic from queued_pushes
        where id = (select coalesce(${firstDue(false)}, ${firstDue(true)})))
      for update skip locked))
    returning id, subscription_id, notification_id, topic, is_alert, coalesce(said, '') as said,
      attempts, expires_at, (select host from push_subscriptions where id = subscription_id)`.execute(
    db,
  );
  return rows[0] && { ...rows[0], pushes: rows.sort((one, other) => one.id - other.id) };
}

/** Of any number of servers, one gets the topic's turn. The others are told when it is next free. */
export async function takeTurn({ db, clock }: Store, { subscriptionId, topic, isAlert }: Burst) {
  const now = clock();
  const freeAt = new Date(+now + gapMs(isAlert));
  const taken = await db
    .insertInto('pushTurns')
    .values({ subscriptionId, topic, freeAt })
    .onConflict((conflict) =>
      conflict
        .columns(['subscriptionId', 'topic'])
        .doUpdateSet({ freeAt })
        .where('pushTurns.freeAt', '<=', now),
    )
    .returning('topic')
    .executeTakeFirst();
  if (taken) return undefined;
  const held = await db
    .selectFrom('pushTurns')
    .select('freeAt')
    .where((turn) => turn.and({ subscriptionId, topic }))
    .executeTakeFirst();
  return held?.freeAt ?? now;
}

const isOf = ({ pushes }: Burst) => sql<boolean>`id = any(${pushes.map(({ id }) => id)}::bigint[])`;

/** No further than its expiry, when it is dropped with its text. */
export async function putOff({ db }: Store, burst: Burst, until: Date, attempts?: number) {
  const lastUse = Math.max(...burst.pushes.map(({ expiresAt }) => +expiresAt));
  const dueAt = new Date(Math.min(+until, lastUse));
  await db.updateTable('queuedPushes').set({ dueAt, attempts }).where(isOf(burst)).execute();
}

export async function removeBurst({ db }: Store, burst: Burst) {
  await db.deleteFrom('queuedPushes').where(isOf(burst)).execute();
}

/** When the next push that is not an alert falls due. */
export async function findNextDue({ db }: Store) {
  const next = await db
    .selectFrom('queuedPushes')
    .select('dueAt')
    .where('isAlert', '=', false)
    .orderBy('dueAt')
    .limit(1)
    .executeTakeFirst();
  return next?.dueAt;
}

export const emptyQueue = ({ db }: Store) => db.deleteFrom('queuedPushes').execute();
