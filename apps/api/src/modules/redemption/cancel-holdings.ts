import { sql } from 'kysely';
import { lookUpByIndex, type Store } from '../../platform/database/store';
import { notify } from '../notifications';
import { takeDealTurn } from './deal-turn';

interface Loss {
  userId: string;
  lost: 'voucher' | 'group';
  id: string;
  headline: string;
}

/**
 * Cancels a withdrawn deal's unused vouchers and open groups, and tells each holder the reason.
 * Nothing else cancels another person's voucher.
 */
export const cancelHoldings = (
  outer: Store,
  { dealId, reason }: { dealId: string; reason: string },
) =>
  takeDealTurn(outer, dealId, async (store, { businessName }) => {
    await lookUpByIndex(store.db);
    const { rows } = await sql<Loss>`
      with cancelled_vouchers as (
        update vouchers set status = 'cancelled', withdrawal_reason = ${reason}
        where deal_id = ${dealId} and status = 'active' returning user_id, id, headline),
      cancelled_groups as (
        update groups set status = 'cancelled', cause = 'withdrawn', withdrawal_reason = ${reason}, ends_at = ${store.clock()}
        where deal_id = ${dealId} and is_open returning id, headline)
      select user_id, 'voucher' as lost, id, headline from cancelled_vouchers
      union all
      select user_id, 'group', id, headline from cancelled_groups,
        lateral (select user_id from group_members where group_id = cancelled_groups.id offset 0) as member`.execute(
      store.db,
    );

    await notify(
      store,
      'deal-withdrawn',
      rows.map(({ userId, ...loss }) => ({
        userId,
        dealId,
        details: { ...loss, reason },
        mail: {
          businessName,
          word: (_, { title, content, link }) => ({
            subject: title,
            text: `${content}\n\n${link}\n`,
          }),
        },
      })),
    );
  });
