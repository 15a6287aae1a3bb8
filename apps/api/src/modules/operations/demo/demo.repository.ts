import { type Insertable, sql } from 'kysely';
import type { Store } from '../../../platform/database/store';
import type { Tables } from '../../../schema/tables';

type Repository = ReturnType<typeof demoRepository>;
type New<Table extends keyof Tables> = Insertable<Tables[Table]>;

export type DemoDeal = Awaited<ReturnType<Repository['listDeals']>>[number];
export type DemoUser = Awaited<ReturnType<Repository['addUsers']>>[number];

const LOADED_MARK = 'demo-loaded';

export function demoRepository({ db, clock }: Store) {
  return {
    /** The database is empty, or holds demo stock from a load that never finished. */
    async needsLoading() {
      const { rows } = await sql<{ needed: boolean }>`
        select not exists (select from marks where name = ${LOADED_MARK}) and (
          exists (select from businesses where is_demo)
          or not exists (
            select from businesses union all select from users union all select from auth_users)
        ) as needed`.execute(db);
      return rows[0]?.needed === true;
    },

    /** False when the mark was already there. */
    async markLoaded() {
      const added = await db
        .insertInto('marks')
        .values({ name: LOADED_MARK })
        .onConflict((conflict) => conflict.doNothing())
        .returning('name')
        .execute();
      return added.length > 0;
    },

    listDeals: () =>
      db
        .selectFrom('deals')
        .innerJoin('businesses', 'businesses.id', 'deals.businessId')
        .select([
          'deals.id',
          'businessId',
          'ref',
          'headline',
          'category',
          'participants',
          'pricePerParticipant',
          'name as business',
          'city',
        ])
        .where('deals.isDemo', '=', true)
        .execute(),

    addUsers: (users: Omit<New<'users'>, 'lastActiveAt'>[]) =>
      db
        .insertInto('users')
        .values(
          users.map((user) => ({
            ...user,
            isDemo: true,
            lastActiveAt: clock(),
            createdAt: clock(),
          })),
        )
        .returning(['id', 'email', 'city'])
        .execute(),

    /** The rows of a sign-up. better-auth cannot write them inside a transaction of ours. */
    async addLogin(email: string, passwordHash: string) {
      await sql`
        with login as (
          insert into auth_users (id, name, email, email_verified, created_at, updated_at)
          select uid, username, email, false, created_at, created_at
          from users where is_demo and email = ${email}
          on conflict do nothing returning id, created_at)
        insert into auth_accounts
          (id, user_id, account_id, provider_id, password, created_at, updated_at)
        select id, id, id, 'credential', ${passwordHash}, created_at, created_at from login
      `.execute(db);
    },

    addLikes: (likes: New<'likes'>[]) => db.insertInto('likes').values(likes).execute(),

    addReviews: (reviews: New<'reviews'>[]) => db.insertInto('reviews').values(reviews).execute(),
  };
}
