import { sql } from 'kysely';
import { PREPARED, unseen } from '../../../platform/database/prepared-statements';
import type { Store } from '../../../platform/database/store';
import { groupEndsAt, isOpenGroup, memberCount, voucherStatus } from '../lapse-conditions';
import { barTo, unheldSeats } from './admission';

/** A deal, as one shopper sees it. */
export interface Sighting {
  dealId: string;
  viewerId: string;
  /** Its `stockLeft`, which the caller has counted. */
  stockLeft: number | null;
}

export interface OpenSeats extends Sighting {
  seatsLeft: number;
  meetAt: Date | null;
  endsAt: Date;
}

/** SQL about a row of `deals`: `findOpenSeats` may find something for it. */
export const mayHaveOpenSeats = sql<boolean>`exists (
  select from groups where deal_id = deals.id and is_open and audience = 'public' offset 0)`;

/** For each, the public group that is nearest to full, and then soonest, of those that would let them in. */
export async function findOpenSeats(store: Store, sightings: Sighting[]): Promise<OpenSeats[]> {
  if (!sightings.length) return [];
  const column = (name: keyof Sighting, type = 'text') =>
    unseen(
      sightings.map((sighting) => sighting[name]),
      `${type}[]`,
    );
  const viewer = sql.ref<string>('seen.viewer_id');
  const { rows } = await sql<OpenSeats>`
    select seen.*, best.*
    from unnest(${column('dealId')}, ${column('viewerId')}, ${column('stockLeft', 'integer')})
      as seen (deal_id, viewer_id, stock_left),
    lateral (select * from deals where id = seen.deal_id offset 0) as deals,
    lateral (
      select groups.seats - ${memberCount} as seats_left, groups.meet_at, ${groupEndsAt} as ends_at
      from groups
      where groups.deal_id = deals.id and audience = 'public' and ${isOpenGroup(store)}
        and ${barTo(viewer)} is null
        and coalesce(seen.stock_left >= ${unheldSeats(store)}, true)
        and not exists (
          select from group_members as seat where seat.deal_id = deals.id and user_id = ${viewer} and is_open)
        and (deals.stock is null or not exists (
          select from vouchers where vouchers.deal_id = deals.id and user_id = ${viewer}
            and ${voucherStatus(store)} in ('active', 'redeemed')))
      order by 1, 3, groups.id limit 1) as best ${PREPARED}`.execute(store.db);
  return rows;
}
