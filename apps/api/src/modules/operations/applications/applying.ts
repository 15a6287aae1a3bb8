import { normalizeIP } from '@fastify/rate-limit';
import {
  type ApplicationDetails,
  applicationLimits,
  type Coordinates,
  findLikelyTwins,
  metresBetween,
  sendApplication,
} from '@synchronia/domain';
import type { Actor } from '../../../platform/actor';
import { inTransaction, isAmong, lockName, type Store } from '../../../platform/database/store';
import { done, type Route } from '../../../platform/doors';
import { conflict, invalidInput } from '../../../platform/errors';
import type { Services } from '../../../platform/services';
import { attemptsAt, hashOf } from '../../accounts';
import {
  checkPosition,
  Fault,
  findSimilarNearby,
  isVisibleBusiness,
  keptBusinessId,
  readMobileNumber,
} from '../../catalogue';

const REPEAT_WINDOW_MS = 86_400_000;

export const listedBusinesses = (store: Store) =>
  store.db.selectFrom('businesses').where('removedAt', 'is', null).where(isVisibleBusiness(store));

/** These businesses in the same order, each with its distance from `pin`. */
export async function describePlaces(store: Store, pin: Coordinates, ids: string[]) {
  const rows = await listedBusinesses(store)
    .select(['id', 'name', 'address', 'city', 'whatsapp', 'latitude', 'longitude'])
    .where(isAmong('id', ids))
    .execute();
  return rows
    .sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id))
    .map(({ id, name, address, city, whatsapp, ...position }) => ({
      place: {
        _id: id,
        name,
        address,
        city,
        distanceMetres: Math.round(metresBetween(pin, position)),
      },
      phone: whatsapp,
    }));
}

/** The application as it is stored, or a refusal that names every fault. */
async function check({ store, settings }: Services, given: ApplicationDetails) {
  const phone = readMobileNumber(given.phone);
  const position = checkPosition(given, settings.regions);
  const claimed = given.claimedId
    ? await listedBusinesses(store)
        .select('id')
        .where('id', '=', keptBusinessId(given.claimedId))
        .executeTakeFirst()
    : { id: null };
  if (phone instanceof Fault || position instanceof Fault || !claimed) {
    throw invalidInput({
      ...(position instanceof Fault && { latitude: (say) => say.applications.pinOutside }),
      ...(phone instanceof Fault && { phone: (say) => say.applications.notMobile }),
      ...(!claimed && { claimedId: (say) => say.applications.claimedIsGone }),
    });
  }
  const { trade, address, email } = given;
  const name = given.name.normalize().replace(/\s+/g, ' ');
  return {
    name,
    trade,
    ...position,
    address: address.replace(/\s+/g, ' '),
    phone,
    email,
    claimedId: claimed.id,
  };
}

/**
 * The content is the key, so a repeat after a lost answer adds nothing, and nobody can alter
 * another's application by sending one under their email. No mail leaves until the operator acts.
 */
async function apply(services: Services, actor: Actor, given: ApplicationDetails, ip: string) {
  const { store, settings } = services;
  const values = await check(services, given);
  const repeatKey = hashOf(JSON.stringify(values));
  const sameOnes = store.db.selectFrom('applications').where('repeatKey', '=', repeatKey);
  const same = await sameOnes.select('decidedAt').executeTakeFirst();
  if (same && (!same.decidedAt || +store.clock() - +same.decidedAt < REPEAT_WINDOW_MS)) return;
  if (settings.rateLimit) {
    await attemptsAt(store, 'application', normalizeIP(ip)).count(
      (say, waitMs) => say.applications.tooManyFromHere(Math.ceil(waitMs / 60_000)),
      applicationLimits.perAddress,
    );
  }
  await inTransaction(store, async ({ db, clock }) => {
    await lockName(db, `application ${values.email}`);
    if (same) {
      await db
        .updateTable('applications')
        .set({ repeatKey: null })
        .where('repeatKey', '=', repeatKey)
        .where('decidedAt', 'is not', null)
        .execute();
    }
    await db
      .insertInto('applications')
      .values({ ...values, repeatKey, language: actor.language, createdAt: clock() })
      .onConflict((clash) => clash.column('repeatKey').doNothing())
      .execute();
    const waiting = await db
      .selectFrom('applications')
      .select('id')
      .where((row) => row.and({ email: values.email, status: 'waiting' }))
      .execute();
    if (waiting.length <= applicationLimits.waitingPerEmail) return;
    throw conflict('too-many-applications', (say) =>
      say.applications.tooManyWaiting(applicationLimits.waitingPerEmail),
    );
  });
}

export function applyingRoutes(route: Route, services: Services) {
  const { store } = services;

  route(findLikelyTwins, async ({ query }) => {
    const found = await describePlaces(store, query, await findSimilarNearby(store, query));
    return { places: found.map(({ place }) => place) };
  });

  route(sendApplication, ({ actor, body, request }) =>
    apply(services, actor, body, request.ip).then(done),
  );
}
