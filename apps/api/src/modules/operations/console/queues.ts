import { closeMessage, getQueueSizes, listOpenMessages } from '@synchronia/domain';
import { sql } from 'kysely';
import { type Actor, assertOperator } from '../../../platform/actor';
import { readNewestFirst } from '../../../platform/database/paging';
import type { Store } from '../../../platform/database/store';
import { done, type Route } from '../../../platform/doors';
import { conflict } from '../../../platform/errors';
import type { Services } from '../../../platform/services';

async function close({ db, clock }: Store, actor: Actor, id: string) {
  assertOperator(actor);
  await db
    .updateTable('contactMessages')
    .set({ closedAt: clock() })
    .where('id', '=', id)
    .where('closedAt', 'is', null)
    .returning('id')
    .executeTakeFirstOrThrow(() => conflict('already-closed', (say) => say.operator.alreadyClosed));
}

export function queueRoutes(route: Route, { store }: Services) {
  const { db } = store;

  route(getQueueSizes, () =>
    db
      .selectNoFrom([
        sql<number>`(select count(*) from applications where status = 'waiting')`.as(
          'applications',
        ),
        sql<number>`(select count(*) from reports where closed_at is null)`.as('reports'),
        sql<number>`(select count(*) from contact_messages where closed_at is null)`.as('messages'),
      ])
      .executeTakeFirstOrThrow(),
  );

  route(listOpenMessages, async ({ query }) => {
    const all = db
      .selectFrom('contactMessages')
      .select(['id', 'createdAt', 'username', 'email', 'message'])
      .where('closedAt', 'is', null);
    const { rows, paging } = await readNewestFirst(query, ['messages'], ['createdAt', 'id'], all);
    const users = await db
      .selectFrom('users')
      .select(['id', 'email'])
      .where(sql<boolean>`email = any(${rows.map(({ email }) => email.toLowerCase())}::text[])`)
      .execute();
    const messages = rows.map(({ id, createdAt, username, email, message }) => ({
      ...{ _id: id, createdAt: createdAt.toISOString(), username, email, message },
      userId: users.find((user) => user.email === email.toLowerCase())?.id ?? null,
    }));
    return { ...paging, messages };
  });

  route(closeMessage, ({ actor, params }) => close(store, actor, params.id).then(done));
}
