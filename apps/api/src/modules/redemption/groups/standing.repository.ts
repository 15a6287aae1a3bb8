import { sql } from 'kysely';
import type { Store } from '../../../platform/database/store';
import { DomainError } from '../../../platform/errors';
import { isOpenGroup, stockLeft, voucherStatus } from './lapse-conditions';

/** All that decides whether one shopper may take one deal. */
export interface Standing {
  /** A demo account has no mailbox to prove. */
  isVerified: boolean;
  stockLeft: number | null;
  openGroupId: string | null;
  /** The voucher that another claim would give again. */
  unusedVoucherId: string | null;
  hasHadOne: boolean;
  /** Another account of their mailbox has had a voucher, or sits in an open group. */
  isMailboxUsed: boolean;
}

/** In a deal's turn it holds the account, so that disabling it comes wholly before or after. */
export async function findStanding(
  store: Store,
  dealId: string,
  userId: string,
): Promise<Standing> {
  const vouchersOf = (account: string) =>
    sql`vouchers where deal_id = deals.id and user_id = ${sql.ref(account)}`;
  const heldBy = (account: string) =>
    sql`select from ${vouchersOf(account)} and ${voucherStatus(store)} in ('active', 'redeemed')`;
  const seatOf = (account: string) => sql`
    select groups.id from group_members join groups on groups.id = group_id
    where group_members.deal_id = deals.id and user_id = ${sql.ref(account)}
      and group_members.is_open and ${isOpenGroup(store)}`;

  const { rows } = await sql<Standing>`
    select users.is_verified or users.is_demo as is_verified, ${stockLeft(store)} as stock_left,
      (${seatOf('users.id')}) as open_group_id,
      (select id from ${vouchersOf('users.id')} and ${voucherStatus(store)} = 'active'
        and (deals.stock is not null or group_id is null) limit 1) as unused_voucher_id,
      exists (${heldBy('users.id')}) as has_had_one,
      deals.stock is not null and exists (
        select from users as twin where twin.mailbox = users.mailbox and twin.id <> users.id
          and (exists (${heldBy('twin.id')}) or exists (${seatOf('twin.id')}))) as is_mailbox_used
    from users, deals
    where users.id = ${userId} and users.disabled_at is null and deals.id = ${dealId}
    ${store.db.isTransaction ? sql`for share of users` : sql``}`.execute(store.db);
  if (!rows[0])
    throw new DomainError('unauthenticated', 'unauthenticated', (say) => say.signInNeeded);
  return rows[0];
}
