import { cutText, nairobiDay, type PlannedChange } from '@synchronia/domain';
import { sql } from 'kysely';
import type { Store } from '../../../platform/database/store';
import { changesBetween, withDates } from '../kept-edits';
import { DEAL_TITLES, DETAIL_TITLES } from '../rules';
import { hoursText } from '../values/opening-hours';

type Values = Record<string, unknown>;

const TITLES: Partial<Record<string, string>> = {
  ...DEAL_TITLES,
  ...DETAIL_TITLES,
  ...{ name: 'business', latitude: 'latitude', longitude: 'longitude', endedAt: 'ended' },
  removedAt: 'removed',
};
const CELL_LENGTH = 120;

function cellText(title: string, value: unknown) {
  if (value instanceof Date) return nairobiDay(value);
  if (!Array.isArray(value)) return String(value ?? '');
  return title === 'images' ? value.join(' | ') : hoursText(value);
}

function changedCells(before: Values, after: Values) {
  return Object.entries(changesBetween(before, after)).flatMap(([field, value]) => {
    const column = TITLES[field];
    // For one alone, the price per participant only follows the price.
    if (!column || (field === 'pricePerParticipant' && after.participants === 1)) return [];
    const shown = (cell: unknown) => cutText(cellText(column, cell), CELL_LENGTH);
    return { column, from: shown(before[field]), to: shown(value) };
  });
}

/** What the running import has staged. Changes to the stored come first, as the easier to regret. */
export async function readPlannedChanges({ db }: Store, limit: number): Promise<PlannedChange[]> {
  const kinds: PlannedChange['kind'][] = ['ending', 'business', 'deal', 'new-business', 'new-deal'];
  const firsts = kinds.map(
    (kind, rank) => sql`(
      select *, ${sql.lit(rank)} as rank from staged_changes where kind = ${kind}
      order by place limit ${limit})`,
  );
  const { rows } = await sql<
    Omit<PlannedChange, 'cells'> & Record<'before' | 'after', Values | null>
  >`
    select change.kind, change.before, change.after,
      coalesce(change.after ->> 'headline', ended.headline, '') as deal,
      coalesce(change.after ->> 'name', businesses.name, added.after ->> 'name', '') as business
    from (${sql.join(firsts, sql` union all `)} order by rank, place limit ${limit}) as change
    left join deals as ended on change.kind = 'ending' and ended.id = change.id
    left join businesses on businesses.id = coalesce(ended.business_id, change.after ->> 'businessId')
    left join staged_changes as added
      on added.kind = 'new-business' and added.id = change.after ->> 'businessId'
    order by change.rank, change.place`.execute(db);
  return rows.flatMap(({ before, after, ...change }) => {
    const cells = before && after ? changedCells(withDates(before), withDates(after)) : [];
    // A record is also staged when only its memory of edits changes.
    return before && !cells.length ? [] : { ...change, cells };
  });
}
