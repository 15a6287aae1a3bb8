import { sql } from 'kysely';
import type { Shopper } from '../../../platform/actor';
import { type Database, isAmong } from '../../../platform/database/store';
import type { Accounts } from '../auth/create-identity';
import { getUser } from '../users';

type Row = Record<string, unknown>;

// Keys to the account, the search index's copy of the profile, and a report's copy of another's.
const NOT_EXPORTED = /token|secret|password|^search$|^kept/i;

const exported = (row: Row): Row =>
  Object.fromEntries(Object.entries(row).filter(([column]) => !NOT_EXPORTED.test(column)));

/** All that this server holds about the shopper. */
export async function gatherPersonalData({ store, files }: Accounts, actor: Shopper) {
  const { db, clock } = store;
  const user = await getUser(store, actor.id);
  const owned = await ownedRows(db, user.id);
  const dealIds = Object.values(owned)
    .flat()
    .flatMap(({ dealId }) => (typeof dealId === 'string' ? dealId : []));
  const photo = user.photo ? await files.get(user.photo) : undefined;
  const messages = db
    .selectFrom('contactMessages')
    .selectAll()
    .where(sql<boolean>`lower(email) = lower(${user.email})`);

  return {
    exportedAt: clock().toISOString(),
    records: {
      ...owned,
      // The demo's sessions are strangers', and anyone can sign up with an address that is not theirs.
      ...(!user.isDemo && (await loginRows(db, user.uid))),
      contact_messages: user.isVerified && !user.isDemo ? await messages.execute() : [],
      deals: await db
        .selectFrom('deals')
        .innerJoin('businesses', 'businesses.id', 'deals.businessId')
        .select(['deals.id', 'headline', 'businesses.name as business'])
        .where(isAmong('deals.id', dealIds))
        .execute(),
    },
    photo: photo ? `data:image/webp;base64,${photo.toString('base64')}` : null,
  };
}

/**
 * The user's row, and theirs in each table that has a foreign key to it. The database's own
 * catalogue names those tables, so one that is added later cannot be forgotten.
 * A row that names them as `target_user_id` is someone else's block or report, and stays secret.
 */
async function ownedRows(db: Database, userId: string) {
  const { rows: owners } = await sql<{ name: string; columns: string[] }>`
    select conrelid::regclass::text as name, array_agg(attname::text) as columns
    from pg_constraint join pg_attribute on attrelid = conrelid and attnum = conkey[1]
    where contype = 'f' and confrelid = 'users'::regclass and attname <> 'target_user_id'
    group by 1
    union all select 'users', array['id']`.execute(db);
  const owned: Record<string, Row[]> = {};
  for (const { name, columns } of owners) {
    const ownerIds = sql.join(columns.map((column) => sql.id(column)));
    const query = sql<Row>`select * from ${sql.id(name)} where ${userId} in (${ownerIds})`;
    owned[name] = (await query.execute(db)).rows.map(exported);
  }
  return owned;
}

/** What the built-in identity provider holds, without the password's hash or any token. */
async function loginRows(db: Database, uid: string) {
  const logins = await sql<Row>`
    select name, email, created_at from auth_users where id = ${uid}`.execute(db);
  const sessions = await sql<Row>`
    select created_at, expires_at, ip_address, user_agent
    from auth_sessions where user_id = ${uid}`.execute(db);
  const sources = await sql<Row>`
    select source_hash, expires_at from familiar_sources where user_id = ${uid}`.execute(db);
  return { logins: logins.rows, sessions: sessions.rows, familiar_sources: sources.rows };
}
