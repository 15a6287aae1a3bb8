import { serverMessages } from '@synchronia/domain';
import type { Store } from '../../database/store';
import { notFound } from '../../http/api-error';
import { notify } from '../notifications/notify';
import { seatsRepository } from './seats.repository';
import { settlementRepository } from './settlement.repository';

export type LockedDeal = NonNullable<
  Awaited<ReturnType<ReturnType<typeof settlementRepository>['lockDeal']>>
>;

/**
 * Every change to a deal's groups and vouchers goes through here: one at a time for each deal, in
 * one transaction, after whatever has run out has been closed. So `work` can trust what it reads.
 */
export function takeDealTurn<Result>(
  outer: Store,
  dealId: string,
  work: (store: Store, deal: LockedDeal) => Promise<Result>,
): Promise<Result> {
  return outer.db.transaction().execute(async (db) => {
    const store = { ...outer, db };
    const settlement = settlementRepository(store);
    const deal = await settlement.lockDeal(dealId);
    if (!deal) throw notFound(serverMessages.dealNotFound);

    for (const groupId of await settlement.closeLapsed(dealId)) {
      const members = await seatsRepository(store).members(groupId);
      const userIds = members.map(({ userId }) => userId);
      await notify(store, userIds, { kind: 'group-expired', details: { groupId }, dealId });
    }
    return work(store, deal);
  });
}

/** Closes what has run out on deals that nobody has touched since, and tells the members. */
export async function settleLapsed(store: Store, signal?: AbortSignal) {
  for (const dealId of await settlementRepository(store).findUnsettledDealIds()) {
    signal?.throwIfAborted();
    await takeDealTurn(store, dealId, async () => undefined);
  }
}
