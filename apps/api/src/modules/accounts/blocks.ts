import { blockPerson, listBlocked, unblockPerson } from '@synchronia/domain';
import { type Expression, sql } from 'kysely';
import type { Shopper } from '../../platform/actor';
import { readNewestFirst } from '../../platform/database/paging';
import { inTransaction, lockName, type Store } from '../../platform/database/store';
import { done, type Route } from '../../platform/doors';
import { invalidInput, notFound } from '../../platform/errors';
import { defineEvent } from '../../platform/events';
import { pictureUrl } from '../../platform/files/picture-urls';
import type { Services } from '../../platform/services';

/** SQL: neither the viewer nor the user whose id is in `column` has blocked the other. */
export const isUnblocked = (column: string, viewerId: string | Expression<string>) => sql<boolean>`(
  ${sql.ref(column)} not in (
    select target_user_id from blocks where blocks.user_id = ${viewerId} union all
    select blocks.user_id from blocks where target_user_id = ${viewerId}))`;

/** SQL about a row of `users`, under this alias: it is in good standing, and no block parts it from the viewer. */
export const isReachable = (
  { showDemo }: Store,
  viewerId: string,
  alias = 'users',
) => sql<boolean>`(
  ${sql.ref(`${alias}.disabled_at`)} is null and ${isUnblocked(`${alias}.id`, viewerId)}
  and ${showDemo ? sql`true` : sql`not ${sql.ref(`${alias}.is_demo`)}`})`;

/** Until the transaction ends, nothing else changes how these two stand with each other. */
export const lockPair = ({ db }: Store, oneId: string, otherId: string) =>
  lockName(db, `pair ${[oneId, otherId].sort().join(' ')}`);

/** `userId` has blocked `personId`. Raised with the pair locked. */
export const personBlocked = defineEvent<{ userId: string; personId: string }>();

async function block(outer: Store, actor: Shopper, personId: string) {
  if (personId === actor.id) throw invalidInput({ personId: (say) => say.notYourself });
  await inTransaction(outer, async (store) => {
    await lockPair(store, actor.id, personId);
    const { rows } = await sql`
    with person as (select id from users where id = ${personId} for key share),
    added as (
      insert into blocks (user_id, target_user_id, created_at)
      select ${actor.id}, id, ${store.clock()} from person on conflict do nothing)
    select id from person`.execute(store.db);
    if (!rows.length) throw notFound((say) => say.userNotFound);
    await personBlocked.raise(store, { userId: actor.id, personId });
  });
}

const unblock = ({ db }: Store, actor: Shopper, personId: string) =>
  db
    .deleteFrom('blocks')
    .where('userId', '=', actor.id)
    .where('targetUserId', '=', personId)
    .execute();

export const forgetBlocks = ({ db }: Store, userId: string, before: Date) =>
  db.deleteFrom('blocks').where('userId', '=', userId).where('createdAt', '<', before).execute();

export function blockRoutes(route: Route, { store }: Services) {
  route(blockPerson, ({ actor, params }) => block(store, actor, params.personId).then(done));

  route(unblockPerson, ({ actor, params }) => unblock(store, actor, params.personId).then(done));

  route(listBlocked, async ({ actor, query, origin }) => {
    const { rows, paging } = await readNewestFirst(
      query,
      ['blocks'],
      ['blocks.createdAt', 'users.id'],
      store.db
        .selectFrom('blocks')
        .innerJoin('users', 'users.id', 'blocks.targetUserId')
        .select(['users.id', 'users.username', 'users.photo'])
        .where('blocks.userId', '=', actor.id)
        .where('users.disabledAt', 'is', null)
        .$if(!store.showDemo, (blocked) => blocked.where('users.isDemo', '=', false)),
    );
    const users = rows.map(({ id, username, photo }) => ({
      _id: id,
      username,
      profileimage: pictureUrl(origin, photo),
    }));
    return { ...paging, users };
  });
}
