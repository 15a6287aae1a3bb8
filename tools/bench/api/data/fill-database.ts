import { createHash } from 'node:crypto';
import { WEEKDAYS } from '@synchronia/domain';
import type pg from 'pg';
import { seededRandom } from '../../../rig/seeded-random';
import { inventedName, inventStock } from './invented-stock';
import { pointInKenya } from './places';

const BUSINESSES_PER_BATCH = 1000;
const DEALS_PER_USER = 5;
/** One user in this many has likes and notifications. */
const ACTIVE_ONE_IN = 10;
const ROWS_EACH = 25;

/** As `left(md5(name), 20)` in SQL. */
const idOf = (name: string) => createHash('md5').update(name).digest('hex').slice(0, 20);
export const activeUserId = (share: number, dealCount: number) =>
  idOf(`user ${ACTIVE_ONE_IN * Math.floor((share * dealCount) / DEALS_PER_USER / ACTIVE_ONE_IN)}`);

const insert = (pool: pg.Pool, table: string, rows: object[]) => {
  const columns = Object.keys(rows[0] ?? {}).join();
  return pool.query(
    `insert into ${table} (${columns})
    select ${columns} from json_populate_recordset(null::${table}, $1)`,
    [JSON.stringify(rows)],
  );
};

/** Through the product's own tables and triggers. Only the indexes are built afterwards. */
export async function fillDatabase(pool: pg.Pool, dealCount: number) {
  const { rows: indexes } = await pool.query<{ name: string; definition: string }>(`
    select indexrelid::regclass::text as name, pg_get_indexdef(indexrelid) as definition
    from pg_index where not indisunique
      and indrelid::regclass::text in ('deals', 'users', 'user_words', 'likes', 'notifications')`);
  await pool.query(`drop index ${indexes.map(({ name }) => name).join()}`);

  await Promise.all([addStock(pool, dealCount), addUsers(pool, dealCount / DEALS_PER_USER)]);
  await addActivity(pool, dealCount);
  await Promise.all(indexes.map(({ definition }) => pool.query(definition)));
  // These would rewrite or remind of deals in the middle of a measurement.
  await pool.query(`insert into scheduled_jobs select name, 'infinity'
    from unnest(array['refresh-scores', 'end-past-deals', 'remind-of-endings']) name
    on conflict (name) do update set due_at = excluded.due_at`);
}

async function addStock(pool: pg.Pool, dealCount: number) {
  const stock = [...inventStock(dealCount)].map((it, n) => ({ ...it, id: idOf(`business ${n}`) }));
  let dealsMade = 0;
  const toDeals = ({ id, latitude, longitude, deals }: (typeof stock)[number]) =>
    deals.map(({ pricePerParticipant, endsInDays, ...deal }) => ({
      ...{ id: idOf(`deal ${dealsMade++}`), business_id: id, latitude, longitude, ...deal },
      headline_key: deal.headline.toLowerCase(),
      price_per_participant: pricePerParticipant,
      ends_at: endsInDays ? new Date(Date.now() + endsInDays * 86_400_000) : null,
    }));

  await insert(
    pool,
    'businesses',
    stock.map(({ id, name, latitude, longitude, hours: [startTime, endTime] }) => ({
      ...{ id, name, name_key: name.toLowerCase(), latitude, longitude },
      service_hours: WEEKDAYS.map((day) => ({ day, isClosed: false, startTime, endTime })),
    })),
  );
  const work = async () => {
    while (stock.length) {
      await insert(pool, 'deals', stock.splice(0, BUSINESSES_PER_BATCH).flatMap(toDeals));
    }
  };
  await Promise.all([work(), work()]);
}

async function addUsers(pool: pg.Pool, count: number) {
  const random = seededRandom(`users ${count}`);
  const users = Array.from({ length: count }, (_, n) => ({
    ...{ id: idOf(`user ${n}`), uid: `uid ${n}`, email: `${n}@example.com` },
    ...{ username: inventedName(random), profession: '', about: '', city: '' },
    ...{ ...pointInKenya(random), last_active_at: new Date() },
  }));
  await insert(pool, 'users', users);
}

async function addActivity(pool: pg.Pool, dealCount: number) {
  await pool.query(`
    insert into likes (user_id, deal_id, liked_at)
    select left(md5('user ' || n), 20),
      left(md5('deal ' || abs(hashtext(n || ' ' || turn)::bigint) % ${dealCount}), 20),
      now() - turn * interval '1 hour'
    from generate_series(1, ${ROWS_EACH}) turn,
      generate_series(0, ${dealCount / DEALS_PER_USER - 1}, ${ACTIVE_ONE_IN}) n
    on conflict do nothing;
    insert into notifications (user_id, kind, deal_id, details, created_at)
    select user_id, 'price-drop', deal_id, '{"from": 900, "to": 700, "participants": 1}', liked_at
    from likes`);
}
