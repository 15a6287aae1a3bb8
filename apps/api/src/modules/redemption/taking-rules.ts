import { formatPrice } from '@synchronia/domain';
import { sql } from 'kysely';
import type { Store } from '../../platform/database/store';
import {
  conflict,
  DomainError,
  forbidden,
  notFound,
  unauthenticated,
  type Words,
} from '../../platform/errors';
import { isConfirmed } from '../accounts';
import type { OfferedDeal } from './deal-turn';
import type { Admission } from './groups/admission';
import { isOpenGroup, stockLeft, voucherStatus } from './lapse-conditions';

/** All that decides whether one shopper may take one deal. */
interface Standing {
  isConfirmed: boolean;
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
    select ${isConfirmed} as is_confirmed, ${stockLeft(store)} as stock_left,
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
  if (!rows[0]) throw unauthenticated('unauthenticated', (say) => say.signInNeeded);
  return rows[0];
}

// Each rule gives the error that a shopper would get, so that a screen can say it before the tap.

export const refusal = (code: keyof Words['groups']['refusals']) =>
  new DomainError(
    code === 'confirm-email' ? 'forbidden' : 'conflict',
    code,
    (say) => say.groups.refusals[code],
  );

export function refuseIf(error: DomainError | undefined) {
  if (error) throw error;
}

export function whyOffOffer(deal: OfferedDeal) {
  if (!deal.isVisible) return notFound((say) => say.dealNotFound);
  return deal.isUnended ? undefined : refusal('deal-ended');
}

/** A deal with stock gives one voucher to each confirmed mailbox. One that lapsed does not count. */
function whyNoUnits(standing: Standing, units: number) {
  if (standing.stockLeft === null) return undefined;
  if (standing.hasHadOne) return refusal('already-claimed');
  if (standing.openGroupId) return refusal('already-in-group');
  if (standing.stockLeft < units) return refusal('sold-out');
  // Before the mailbox, which would tell a stranger about its owner.
  if (!standing.isConfirmed) return refusal('confirm-email');
  return standing.isMailboxUsed
    ? conflict('already-claimed', (say) => say.groups.mailboxUsed)
    : undefined;
}

/** A pause stops new vouchers and new groups. A group that is open may still fill. */
const whyPaused = ({ pausedAt }: OfferedDeal) =>
  pausedAt ? conflict('sold-out', (say) => say.till.paused) : undefined;

export const whyNoVoucher = (deal: OfferedDeal, standing: Standing) =>
  whyOffOffer(deal) ??
  (standing.unusedVoucherId ? undefined : (whyPaused(deal) ?? whyNoUnits(standing, 1)));

export function whyNoGroup(deal: OfferedDeal, standing: Standing) {
  const offOffer = whyOffOffer(deal);
  if (offOffer || standing.openGroupId) return offOffer;
  return deal.participants < 2
    ? refusal('not-a-group-deal')
    : (whyPaused(deal) ?? whyNoUnits(standing, deal.participants));
}

/** For an open group that the shopper is not in. */
export function whyNoSeat(standing: Standing, { bar, unheldSeats }: Admission) {
  if (standing.openGroupId) return refusal('already-in-group');
  if (bar === 'cannot-join') return refusal(bar);
  if (bar) return forbidden(bar, (say) => say.plans.refusals[bar]);
  return whyNoUnits(standing, unheldSeats);
}

export const whyNotAt = (price: number, expectedPrice = Infinity) =>
  price > expectedPrice
    ? conflict('price-changed', (say) => say.groups.priceChanged(formatPrice(price)))
    : undefined;
