import {
  consoleLimits,
  findOpsBusinesses,
  findOpsDeals,
  findOpsReviews,
  findOpsUsers,
  type FoundBusiness,
  type FoundRecord,
} from '@synchronia/domain';
import { type RawBuilder, sql } from 'kysely';
import type { Actor } from '../../../platform/actor';
import type { Store } from '../../../platform/database/store';
import type { Route } from '../../../platform/doors';
import type { Services } from '../../../platform/services';
import {
  findStoredTwins,
  isOnOffer,
  isPublished,
  isUnended,
  isVisibleBusiness,
  keptBusinessId,
  matchKey,
  readMobileNumber,
} from '../../catalogue';

interface Search {
  text: string;
  takenDown: boolean;
}

const LIMIT = consoleLimits.foundShown + 1;

const TWINS_SEARCHED = 1000;

const firstPage = <Row>(rows: Row[]) => ({
  found: rows.slice(0, consoleLimits.foundShown),
  hasMore: rows.length > consoleLimits.foundShown,
});

const holds = (column: string, text: string) =>
  sql`strpos(lower(${sql.raw(column)}), lower(${text})) > 0`;

/** Those that may have a twin, each beside it. */
async function twinIds(store: Store, actor: Actor) {
  const pairs = await findStoredTwins(store, actor, TWINS_SEARCHED);
  return [...new Set(pairs.flatMap(({ business, twin }) => [twin.id, business.id]))];
}

async function findBusinesses(
  store: Store,
  actor: Actor,
  { text, takenDown, twins }: Search & { twins: boolean },
) {
  const ids = twins ? await twinIds(store, actor) : null;
  const place = sql`array_position(${ids}::text[], id)`;
  const key = matchKey(text);
  const phone = readMobileNumber(text);
  const { rows } = await sql<Omit<FoundBusiness, '_id'> & { id: string }>`
    select id, name, address, city, whatsapp as phone, latitude, longitude,
      removed_at is not null as is_taken_down,
      (select count(*) from deals where business_id = found.id and ${isOnOffer(store)}) as live_deals,
      (select count(*) from reviews where business_id = found.id) as reviews,
      (select count(*) from business_alerts where business_id = found.id) as followers,
      array(select coalesce(email, name) from staff
        where business_id = found.id and role = 'owner' order by 1) as owners
    from (
      select * from businesses
      where ${isVisibleBusiness(store)} and (removed_at is not null or not ${takenDown})
        and (not ${twins} or id = any(${ids}::text[])) and (
        strpos(name_key, ${key}) > 0 or id = ${keptBusinessId(text)}
        or whatsapp = ${typeof phone === 'string' ? phone : null})
      order by ${place}, name_key <> ${key}, name_key, id limit ${LIMIT}) as found
    order by ${place}, name_key <> ${key}, name_key, id`.execute(store.db);
  return firstPage(rows.map(({ id, ...business }) => ({ _id: id, ...business })));
}

const dealsMatching = (store: Store, text: string) => sql`
  select deals.id, headline as name, businesses.name as about, left(deals.description, 200) as text,
    deals.created_at, hidden_at is not null as is_taken_down, not ${isUnended(store)} as has_ended
  from deals join businesses on businesses.id = business_id
  where ${isVisibleBusiness(store)} and ${isPublished('deals')} and (${text} in (deals.id, business_id)
    or strpos(headline_key, ${matchKey(text)}) > 0 or strpos(name_key, ${matchKey(text)}) > 0)`;

const reviewsMatching = (store: Store, text: string) => sql`
  select reviews.id, username as name, businesses.name as about,
    repeat('★', rating) || ' ' || text as text, reviews.created_at,
    hidden_at is not null as is_taken_down, false as has_ended
  from reviews left join hidden_reviews using (user_id, business_id)
  join users on users.id = user_id join businesses on businesses.id = business_id
  where ${isVisibleBusiness(store)} and (${text} in (reviews.id, user_id, business_id)
    or ${holds(`username || ' ' || businesses.name || ' ' || text`, text)})`;

const usersMatching = ({ showDemo }: Store, text: string) => sql`
  select id, username as name, email as about, trim(E'\n' from profession || E'\n' || about) as text,
    created_at, disabled_at is not null as is_taken_down, false as has_ended
  from users
  where (${showDemo} or not is_demo) and (id = ${text} or ${holds(`username || ' ' || email`, text)})`;

async function findRecords(
  store: Store,
  matching: (store: Store, text: string) => RawBuilder<unknown>,
  { text, takenDown }: Search,
) {
  const { rows } = await sql<
    Omit<FoundRecord, '_id' | 'createdAt'> & { id: string; createdAt: Date }
  >`
    select * from (${matching(store, text)}) as found where is_taken_down or not ${takenDown}
    order by has_ended, created_at desc, id limit ${LIMIT}`.execute(store.db);
  return firstPage(
    rows.map(({ id, createdAt, ...row }) => ({
      _id: id,
      createdAt: createdAt.toISOString(),
      ...row,
    })),
  );
}

export function findingRoutes(route: Route, { store }: Services) {
  route(findOpsBusinesses, ({ actor, query }) => findBusinesses(store, actor, query));
  route(findOpsDeals, ({ query }) => findRecords(store, dealsMatching, query));
  route(findOpsReviews, ({ query }) => findRecords(store, reviewsMatching, query));
  route(findOpsUsers, ({ query }) => findRecords(store, usersMatching, query));
}
