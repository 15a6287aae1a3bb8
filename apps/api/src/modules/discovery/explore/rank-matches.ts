import { type RawBuilder, sql } from 'kysely';
import { fromMicroseconds, toMicroseconds } from '../../../platform/database/paging';
import type { Store } from '../../../platform/database/store';

export type Sql = RawBuilder<unknown>;

/** Matches go by the lowest `rank`, then the highest `merit`, then the highest id. */
export interface Match {
  id: string;
  rank: number;
  merit: number;
}

/** A rank of a few steps, such as near and far: the first condition that a match meets. */
interface Tiers {
  tiers: Sql[];
}

/** A rank of any whole number. */
interface Measure {
  rank: Sql;
  /** Some of the matches that are quick to read: the `plainest` anywhere, and the `closest` of those. */
  shortcuts?: { plainest: Sql; closest: Sql };
  /**
   * Conditions that an index serves. With `closest` they hold every match that reaches the bar, and
   * each is asked with the bar that those before it have set.
   */
  reaching: ((bar: number) => Sql | undefined)[];
}

/** One kind of thing that a search finds. */
export interface Source {
  table: 'users' | 'deals' | 'businesses';
  where: Sql;
  order: Tiers | Measure;
  merit: Sql;
  /** `merit` is a time, and not a whole number. */
  isMoment?: boolean;
}

interface Window {
  limit: number;
  /** Counting stops here. */
  cap: number;
  after?: Match;
}

const rankOf = (order: Source['order']) =>
  'rank' in order
    ? order.rank
    : sql`case ${sql.join(
        order.tiers.map((tier, at) => sql`when ${tier} then ${sql.lit(at)}`),
        sql` `,
      )} end`;

/**
 * The best matches, and a capped count of all. A sample short of the cap is every match. A full one
 * sets a bar that the best must reach, so that only those need be read.
 */
export async function findBest({ db }: Store, source: Source, { limit, cap, after }: Window) {
  const { table, where, order, merit, isMoment } = source;
  const rank = rankOf(order);
  const toMerit = (value: number) => (isMoment ? fromMicroseconds(value) : sql`${value}::bigint`);
  const isLeft = after
    ? sql`(-(${rank}), ${merit}, id) < (${-after.rank}::bigint, ${toMerit(after.merit)}, ${after.id})`
    : sql`true`;
  const matches = (condition: Sql) => sql`
    select id, ${rank} as rank, ${merit} as merit from ${sql.table(table)} where ${condition} and ${isLeft}`;
  const columns = sql`id, rank, ${isMoment ? toMicroseconds(sql`merit`) : sql`merit`} as merit`;

  // A planner that sees the limit hopes to meet matches early, and reads the whole table for a word
  // that has none. The CTE hides the limit from it, and is still read no further than that.
  async function sample(condition: Sql, size?: number) {
    const { rows } = await sql<Match & { count: number }>`
      with matches as materialized (${matches(condition)})
      select ${columns}, count(*) over () from (select * from matches limit ${size ?? null}) found
      order by rank, found.merit desc, id desc limit ${limit}`.execute(db);
    return {
      best: rows.map(({ id, rank, merit }): Match => ({ id, rank, merit })),
      count: rows[0]?.count ?? 0,
    };
  }

  /** Many matches are met soon enough on a walk down the index of merit. */
  async function bestOfTier(condition: Sql) {
    const few = await sample(condition, cap);
    if (few.count < cap) return few.best;
    const walk = sql<Match>`
      select ${columns} from (${matches(condition)}) found order by found.merit desc, id desc limit ${limit}`;
    return (await walk.execute(db)).rows;
  }

  const { plainest, closest } = ('rank' in order && order.shortcuts) || {};
  const [plain, close] = await Promise.all([
    plainest && sample(plainest, cap),
    closest && sample(closest),
  ]);
  const first = plain?.count === cap ? plain : await sample(where, cap);
  if (first.count < cap) return first;

  let best: Match[] = [];
  if ('rank' in order) {
    const keepBest = (more: Match[] = []) => {
      best = [...new Map([...best, ...more].map((match) => [match.id, match])).values()]
        .sort(inOrder)
        .slice(0, limit);
    };
    keepBest([...first.best, ...(close?.best ?? [])]);
    for (const reaching of order.reaching) {
      const condition = reaching(best.at(-1)?.rank ?? 0);
      if (condition) keepBest((await sample(condition)).best);
    }
  } else {
    for (const [at, tier] of order.tiers.entries()) {
      if (at < (after?.rank ?? 0) || best.length >= limit) continue;
      const earlier = order.tiers.slice(0, at).map((it) => sql`not (${it})`);
      best.push(...(await bestOfTier(sql.join([where, tier, ...earlier], sql` and `))));
    }
  }
  return { best: best.slice(0, limit), count: cap };
}

const inOrder = (a: Match, b: Match) =>
  a.rank - b.rank || b.merit - a.merit || (a.id < b.id ? 1 : -1);
