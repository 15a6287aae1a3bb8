import { groupServerMessages, paths } from '@synchronia/domain';
import { sql } from 'kysely';
import { lookUpByIndex, type Store } from '../../../platform/database/store';
import { queueMails } from '../../../platform/mail/mail-queue';
import { notifyEach } from '../../notifications/notify';
import { takeDealTurn } from '../groups/deal-turn';

interface Loss {
  userId: string;
  lost: 'voucher' | 'group';
  id: string;
  headline: string;
}

const { withdrawn } = groupServerMessages;

/**
 * Ends a deal, cancels its unused vouchers and open groups, and tells each holder the reason.
 * Nothing else cancels another person's voucher. Resolves to how many of each it cancelled.
 */
export const withdrawDeal = (outer: Store, publicUrl: string, dealId: string, reason: string) =>
  takeDealTurn(outer, dealId, async (store, { businessName }) => {
    await lookUpByIndex(store.db);
    const losses = await cancelHoldings(store, dealId, reason);
    // Also where a sync or a removal had ended it, since a sheet or a restore undoes those.
    await store.db
      .updateTable('deals')
      .set({ endedAt: store.clock(), endedByRemoval: false })
      .where('id', '=', dealId)
      .execute();

    await notifyEach(
      store,
      'deal-withdrawn',
      dealId,
      losses.map(({ userId, ...loss }) => ({ userId, details: { ...loss, reason } })),
    );
    await queueMails(store, losses, ({ lost, id, headline }) => ({
      subject: withdrawn.title(businessName),
      text: `${withdrawn[lost](headline, reason)}\n\n${publicUrl}${paths[lost](id)}\n`,
    }));

    const countOf = (kind: Loss['lost']) =>
      new Set(losses.flatMap(({ lost, id }) => (lost === kind ? id : []))).size;
    return { voucherCount: countOf('voucher'), groupCount: countOf('group') };
  });

/** Holds the holders' accounts too, so that none is deleted before it has been told. */
async function cancelHoldings({ db, clock }: Store, dealId: string, reason: string) {
  const { rows } = await sql<Loss>`
    with cancelled_vouchers as (
      update vouchers set status = 'cancelled', withdrawal_reason = ${reason}
      where deal_id = ${dealId} and status = 'active' returning user_id, id, headline),
    cancelled_groups as (
      update groups set status = 'cancelled', cause = 'withdrawn', withdrawal_reason = ${reason}, ends_at = ${clock()}
      where deal_id = ${dealId} and is_open returning id, headline)
    select loss.* from (
      select user_id, 'voucher' as lost, id, headline from cancelled_vouchers
      union all
      select user_id, 'group', id, headline from cancelled_groups,
        lateral (select user_id from group_members where group_id = cancelled_groups.id offset 0) as member
    ) as loss, lateral (select from users where id = loss.user_id for key share) as holder`.execute(
    db,
  );
  return rows;
}
