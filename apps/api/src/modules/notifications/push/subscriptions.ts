import {
  type DeviceSubscription,
  endPushSubscription,
  listPushSwitches,
  type PushSwitch,
  removePushSubscription,
  savePushSubscription,
  setPushSwitch,
} from '@synchronia/domain';
import { sql } from 'kysely';
import type { Shopper } from '../../../platform/actor';
import { inTransaction, lockName, type Store } from '../../../platform/database/store';
import { type Callers, done, type Route } from '../../../platform/doors';
import { invalidInput } from '../../../platform/errors';
import { isAuthSecret, isPublicKey } from '../../../platform/push/push-services';
import type { Services } from '../../../platform/services';
import { getUser } from '../../accounts';

const DEVICES_PER_USER = 10;
/** From the last renewal, which an app makes as it starts. Visitors share the demo's account. */
const [KEPT_MS, DEMO_KEPT_MS] = [30 * 24 * 3_600_000, 3_600_000];

const isAt = (endpoint: string) => sql<boolean>`md5(secret_endpoint) = md5(${endpoint})`;

/** SQL about a row of `push_subscriptions`: the sign-in that made it stands, as far as we know. */
export const isLive = ({ clock, showDemo }: Store) => sql<boolean>`(
  push_subscriptions.expires_at > ${clock()}
  and exists (select from users where id = push_subscriptions.user_id and disabled_at is null
    and (${showDemo} or not is_demo) and coalesce(sessions_ended_at < vouched_at, true))
  and (secret_session_id is null or exists (
    select from auth_sessions where id = secret_session_id and expires_at > ${clock()})))`;

async function subscribe(
  { store: outer, push }: Services,
  { actor, caller }: Callers['member'],
  { endpoint, keys }: DeviceSubscription,
) {
  if (!push.accepts(endpoint)) throw invalidInput({ endpoint: (say) => say.push.badEndpoint });
  if (!isPublicKey(keys.p256dh))
    throw invalidInput({ 'keys.p256dh': (say) => say.push.badPublicKey });
  if (!isAuthSecret(keys.auth)) throw invalidInput({ 'keys.auth': (say) => say.push.badSecret });

  await inTransaction(outer, async (store) => {
    const { db, clock } = store;
    await lockName(db, `push devices ${actor.id}`);
    await lockName(db, `push endpoint ${endpoint}`);
    const { isDemo } = await getUser(store, actor.id);
    const fresh = {
      secretP256dh: keys.p256dh,
      secretAuth: keys.auth,
      secretSessionId: caller.sessionId ?? null,
      signedInAt: caller.provenAt ?? null,
      vouchedAt: clock(),
      expiresAt: new Date(+clock() + (isDemo ? DEMO_KEPT_MS : KEPT_MS)),
    };
    // What waits for the phone's last user goes with their row.
    const devices = db.deleteFrom('pushSubscriptions');
    await devices.where(isAt(endpoint)).where('userId', '<>', actor.id).execute();
    await db
      .insertInto('pushSubscriptions')
      .values({
        userId: actor.id,
        host: new URL(endpoint).host,
        secretEndpoint: endpoint,
        ...fresh,
      })
      .onConflict((conflict) => conflict.expression(sql`md5(secret_endpoint)`).doUpdateSet(fresh))
      .execute();
    const surplus = db
      .selectFrom('pushSubscriptions')
      .select('id')
      .where('userId', '=', actor.id)
      .orderBy(isAt(endpoint), 'desc')
      .orderBy('expiresAt', 'desc')
      .offset(DEVICES_PER_USER);
    await devices.where('id', 'in', surplus).execute();
  });
}

const unsubscribe = (
  { db }: Store,
  endpoint: string,
  proof: { userId: string } | { secretAuth: string },
) =>
  db
    .deleteFrom('pushSubscriptions')
    .where(isAt(endpoint))
    .where((device) => device.and(proof))
    .execute();

export async function findSwitchedOff({ db }: Store, userId: string) {
  const own = db.selectFrom('switchedOffPushes').select('kind').where('userId', '=', userId);
  return (await own.orderBy('kind').execute()).map(({ kind }) => kind);
}

async function switchPushes({ db }: Store, actor: Shopper, kind: PushSwitch, isOn: boolean) {
  const row = { userId: actor.id, kind };
  const change = isOn
    ? db.deleteFrom('switchedOffPushes').where((off) => off.and(row))
    : db
        .insertInto('switchedOffPushes')
        .values(row)
        .onConflict((conflict) => conflict.doNothing());
  await change.execute();
}

export function pushRoutes(route: Route, services: Services) {
  const { store } = services;
  route(savePushSubscription, ({ body, ...who }) => subscribe(services, who, body).then(done));
  route(removePushSubscription, ({ actor, body }) =>
    unsubscribe(store, body.endpoint, { userId: actor.id }).then(done),
  );
  route(endPushSubscription, ({ body }) =>
    unsubscribe(store, body.endpoint, { secretAuth: body.keys.auth }).then(done),
  );
  route(listPushSwitches, async ({ actor }) => ({
    switchedOff: await findSwitchedOff(store, actor.id),
  }));
  route(setPushSwitch, ({ actor, body }) =>
    switchPushes(store, actor, body.kind, body.isOn).then(done),
  );
}

export async function removeLapsedSubscriptions(store: Store) {
  const { db, clock } = store;
  await db
    .deleteFrom('pushSubscriptions')
    .where((device) => device.not(isLive(store)))
    .execute();
  await db.deleteFrom('pushTurns').where('freeAt', '<', clock()).execute();
}
