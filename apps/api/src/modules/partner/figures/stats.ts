import { addDays, countDays, type Figures, type Stats } from '@synchronia/domain';
import { sql } from 'kysely';
import type { Store } from '../../../platform/database/store';

/** Days in Nairobi as `YYYY-MM-DD`, both included. */
export interface Period {
  from: string;
  to: string;
}

const NOTHING: Figures = { views: 0, likes: 0, claimed: 0, redeemed: 0, revenue: 0 };

const add = (sum: Figures, more: Figures): Figures => ({
  views: sum.views + more.views,
  likes: sum.likes + more.likes,
  claimed: sum.claimed + more.claimed,
  redeemed: sum.redeemed + more.redeemed,
  // In cents, since 0.1 + 0.2 is not 0.3.
  revenue: Math.round((sum.revenue + more.revenue) * 100) / 100,
});

const countOf = (measure: string) =>
  sql`coalesce(sum(count) filter (where measure = ${sql.lit(measure)}), 0) as ${sql.ref(measure)}`;

/** It reads only these days' tallies, so a business's age costs nothing. */
export async function findStats({ db }: Store, businessId: string, period: Period): Promise<Stats> {
  const { from, to } = period;
  const length = countDays(from, to);
  const before = { from: addDays(from, -length), to: addDays(from, -1) };

  // One statement, so that the days and the deals add up to the same. A row is a day's or a deal's.
  const { rows } = await sql<
    Figures & { day: string | null; dealId: string | null; headline: string; isBefore: boolean }
  >`
    select day, deal_id, is_before, (select headline from deals where id = deal_id) as headline,
      ${sql.join(['views', 'likes', 'claimed', 'redeemed'].map(countOf))}, sum(shillings) as revenue
    from (
      select *, day < ${from} as is_before from deal_tallies
      where business_id = ${businessId} and day between ${before.from} and ${to} and count > 0) as tallies
    group by grouping sets ((day), (deal_id, is_before))`.execute(db);

  const byDay = new Map<string | null, Figures>();
  const byDeal = new Map<string, Stats['deals'][number]>();
  for (const { day, dealId, headline, isBefore, ...figures } of rows) {
    if (!dealId) {
      byDay.set(day, figures);
      continue;
    }
    const deal = byDeal.get(dealId) ?? { dealId, headline, ...NOTHING, before: NOTHING };
    byDeal.set(dealId, isBefore ? { ...deal, before: figures } : { ...deal, ...figures });
  }

  function daysOf(stretch: Period) {
    const days = Array.from({ length }, (_, index) => addDays(stretch.from, index)).map((day) => ({
      day,
      ...(byDay.get(day) ?? NOTHING),
    }));
    return { ...stretch, totals: days.reduce(add, NOTHING), days };
  }

  const deals = [...byDeal.values()].sort(
    (a, b) =>
      b.revenue - a.revenue ||
      b.claimed - a.claimed ||
      b.views - a.views ||
      a.dealId.localeCompare(b.dealId),
  );
  return { ...daysOf(period), deals, before: daysOf(before) };
}
