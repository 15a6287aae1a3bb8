import { inTransaction, type Store } from '../../../platform/database/store';
import { notFound } from '../../../platform/errors';
import { announce } from '../../../platform/realtime/announcements';
import { notify } from '../../notifications/notify';
import { seatsRepository } from './seats.repository';
import { type OfferedDeal, settlementRepository } from './settlement.repository';

/**
 * Every change to a deal's groups and vouchers goes through here: one at a time for each deal, in
 * one transaction, after they have been settled. So `work` can trust what it reads.
 */
export function takeDealTurn<Result>(
  outer: Store,
  dealId: string,
  work: (store: Store, deal: OfferedDeal) => Promise<Result>,
): Promise<Result> {
  return inTransaction(outer, async (store) => {
    const deal = await settlementRepository(store).lockDeal(dealId);
    if (!deal) throw notFound((say) => say.dealNotFound);
    await settle(store, dealId);
    // It may be about to sell out, or to have stock again.
    if (deal.stock !== null) await announce(store.db, 'deals', [dealId]);
    return work(store, deal);
  });
}

async function settle(store: Store, dealId: string) {
  const settlement = settlementRepository(store);
  await settlement.unseatDisabled(dealId);
  await settlement.settleVouchers(dealId);
  for (const { id: groupId, headline, cause } of await settlement.settleGroups(dealId)) {
    const userIds = (await seatsRepository(store).members(groupId)).map(({ userId }) => userId);
    if (cause) {
      const details = { groupId, headline, cause };
      await notify(store, userIds, { kind: 'group-expired', details, dealId });
    } else {
      const keys = userIds.map((userId) => `${groupId} ${dealId} ${userId}`);
      await announce(store.db, 'groups', keys);
    }
  }
}

/**
 * Closes the groups and vouchers that have run out, tells the members why, and passes lower prices
 * on. Whatever changes deals calls it in the same transaction, and a job follows the clock.
 */
export async function settleDeals(
  store: Store,
  { among, signal }: { among?: string[]; signal?: AbortSignal } = {},
) {
  for (const dealId of await settlementRepository(store).findUnsettledDealIds(among)) {
    signal?.throwIfAborted();
    await takeDealTurn(store, dealId, async () => undefined);
  }
}
