import type { FeedQuery } from '@synchronia/domain';
import { sql } from 'kysely';
import type pg from 'pg';
import {
  type Circle,
  type MeasuredQueries,
  openMeasuredQueries,
  PREPARED,
} from '../../../apps/api/src/testing/measured-queries';

type Db = MeasuredQueries['db'];

const COVERED = 'position, participants, starts_at, ends_at';
const ORDERS = {
  recommended: sql`order by score desc, id desc`,
  highest: sql`order by price desc, id desc`,
  lowest: sql`order by price, id`,
};

/** Narrow copies of the deals, with every index that the queries below can use. */
export async function addBaselines(pool: pg.Pool) {
  await pool.query('create extension postgis');
  await Promise.all([
    pool.query(`
      create table postgis_deals as
        select id, st_point(longitude, latitude, 4326)::geography as position, category, score,
          price_per_participant as price, participants, starts_at, ends_at
        from deals order by fine_cell;
      create index on postgis_deals using gist (position);
      create index on postgis_deals (score, id) include (price, ${COVERED});
      create index on postgis_deals (price, id) include (${COVERED});
      create index on postgis_deals (category, score, id) include (price, ${COVERED});
      create index on postgis_deals (category, price, id) include (${COVERED});
      create extension btree_gist;
      create index on postgis_deals using gist (position, category)`),
    pool.query(`
      create table trigram_deals as
        select deals.id, score, headline, starts_at, ends_at,
          concat_ws(' ', headline, name, category, description) as content
        from deals join businesses on businesses.id = business_id;
      create index on trigram_deals using gin (content gin_trgm_ops)`),
  ]);
}

/** Starting parallel workers pays for a slow query, and would swamp a quick one. */
export async function openBaselines(url: string) {
  const open = async (address: string) => (await openMeasuredQueries(address)).db;
  return {
    slow: await open(url),
    quick: await open(
      `${url}?options=${encodeURIComponent('-c max_parallel_workers_per_gather=0')}`,
    ),
  };
}

const IS_ON_OFFER = sql`(starts_at is null or starts_at <= now()) and (ends_at is null or ends_at >= now())`;

/** With `_st_dwithin`, the planner is kept off the spatial index. */
function matches(circle: Circle, query: FeedQuery, isPrepared = false, within = 'st_dwithin') {
  const { category, noOfParticipants, 'price[lte]': maxPrice } = query;
  const point = sql`st_point(${circle.longitude}, ${circle.latitude}, 4326)::geography`;
  // A prepared plan would otherwise make the point again for every row.
  const centre = isPrepared ? sql`(select ${point})` : point;
  // On the sphere, as the product measures. It is also the quicker way.
  const conditions = [sql`${sql.raw(within)}(position, ${centre}, ${circle.radiusMetres}, false)`];
  if (category !== 'All') conditions.push(sql`category = ${category}`);
  if (noOfParticipants) conditions.push(sql`participants = ${noOfParticipants}`);
  if (maxPrice) conditions.push(sql`price <= ${maxPrice}`);
  return sql`from postgis_deals where ${sql.join([...conditions, IS_ON_OFFER], sql` and `)}`;
}

async function readPage(db: Db, query: ReturnType<typeof sql<{ ids: string[]; count: number }>>) {
  return (await query.execute(db)).rows[0] ?? { ids: [], count: 0 };
}

/** The textbook query: a sorted page, and the count of the circle. */
export const plainPostgis = (db: Db, circle: Circle, query: FeedQuery) =>
  readPage(
    db,
    sql`select array(select id ${matches(circle, query)} ${ORDERS[query.sort]} limit 20) as ids,
      (select count(*) ${matches(circle, query)}) as count`,
  );

/**
 * Walks a covering index in the sort's order until the page is full, which is quick in a circle
 * that holds much of the table. It counts only as far as the product does, and is prepared alike.
 */
export const tunedPostgis = (db: Db, circle: Circle, query: FeedQuery) =>
  readPage(
    db,
    sql`select
      array(select id ${matches(circle, query, true, '_st_dwithin')} ${ORDERS[query.sort]} limit 20) as ids,
      (select count(*) from (select ${matches(circle, query, true)} limit 501) as capped) as count
      ${PREPARED}`,
  );

/** The deals that hold a word like `typo`, those with it in their headline first. */
export async function trigramSearch(db: Db, typo: string) {
  const { rows } = await sql<{ id: string }>`
    select id, count(*) over () from trigram_deals where ${typo} <<% content and ${IS_ON_OFFER}
    order by strict_word_similarity(${typo}, headline) desc, score desc, id desc
    limit 20`.execute(db);
  return rows.map(({ id }) => id);
}
