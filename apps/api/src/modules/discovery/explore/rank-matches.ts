import { type RawBuilder, sql } from 'kysely';
import { fromMicroseconds, toMicroseconds } from '../../../platform/database/paging';
import { PREPARED } from '../../../platform/database/prepared-statements';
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
  /** The search is of the commonest kind, whose few statements take longer to plan than to run. */
  isUsual?: boolean;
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
export async function findBest(
  { db }: Store,
  source: Source,
  { limit, cap, after, isUsual }: Window,
) {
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
      select ${columns}, count(*) over () from (select * from matches limit ${sql.lit(size ?? null)}) found
      order by rank, found.merit desc, id desc limit ${sql.lit(limit)} ${isUsual ? PREPARED : sql``}`.execute(
      db,
    );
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

  async function tierByTier({ tiers }: Tiers) {
    const best: Match[] = [];
    for (const [at, tier] of tiers.entries()) {
      if (at < (after?.rank ?? 0) || best.length >= limit) continue;
      const earlier = tiers.slice(0, at).map((it) => sql`not (${it})`);
      best.push(...(await bestOfTier(sql.join([where, tier, ...earlier], sql` and `))));
    }
    return best.slice(0, limit);
  }

  /** From at least `limit` matches to the best. */
  async function improve({ reaching }: Measure, some: Match[]) {
    let best = bestOf(some, limit);
    for (const conditionAt of reaching) {
      const condition = conditionAt(best.at(-1)?.rank ?? 0);
      if (condition) best = bestOf([...best, ...(await sample(condition)).best], limit);
    }
    return best;
  }

  const shortcuts = 'rank' in order ? order.shortcuts : undefined;
  async function sampleAll() {
    const plain = shortcuts && (await sample(shortcuts.plainest, cap));
    return plain?.count === cap ? plain : sample(where, cap);
  }
  /** A full page of close matches is a bar too, with no wait for the sample. */
  async function startClose() {
    const { best = [] } = (shortcuts && (await sample(shortcuts.closest))) ?? {};
    return 'rank' in order && best.length === limit
      ? improve(order, best).then((all) => ({ all }))
      : { some: best };
  }

  const [first, close] = await Promise.all([sampleAll(), startClose()]);
  if (first.count < cap) return first;
  if ('all' in close) return { best: close.all, count: cap };
  return {
    best: await ('rank' in order
      ? improve(order, [...first.best, ...close.some])
      : tierByTier(order)),
    count: cap,
  };
}

const bestOf = (matches: Match[], limit: number) =>
  [...new Map(matches.map((match) => [match.id, match])).values()]
    .sort((a, b) => a.rank - b.rank || b.merit - a.merit || (a.id < b.id ? 1 : -1))
    .slice(0, limit);
