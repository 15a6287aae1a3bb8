import type { Store } from '../../../platform/database/store';
import { notify } from '../../notifications';
import { announceGroup, membersOf, type StoredGroup, takeGroupTurn } from '../deal-turn';

/** After a longer pause than this, an offer to review would be stale. */
const FOLLOW_UP_WITHIN_MS = 2 * 24 * 3_600_000;

/**
 * Sends the reminders before meetings, and the offers after them. Each is marked as sent in its
 * deal's turn, so it goes once however many servers run this.
 */
export async function followPlans(outer: Store, signal?: AbortSignal) {
  const now = outer.clock();
  const due = await outer.db
    .selectFrom('groups')
    .select('id')
    .where(({ or, and, eb, not, ref }) =>
      or([eb('remindAt', '<=', now), and([eb('overAt', '<=', now), not(ref('isFollowedUp'))])]),
    )
    .execute();
  for (const { id } of due) {
    signal?.throwIfAborted();
    await takeGroupTurn(outer, id, async (store, _, group) => {
      if (group.remindAt && group.remindAt <= now) await remind(store, group);
      if (group.overAt && group.overAt <= now && !group.isFollowedUp) await followUp(store, group);
    });
  }
}

/** Those of a full group whose voucher is in one of these states. */
async function holdersOf(
  store: Store,
  groupId: string,
  states: ('active' | 'redeemed' | 'expired')[],
) {
  const vouchers = await store.db
    .selectFrom('vouchers')
    .select('userId')
    .where('groupId', '=', groupId)
    .where('status', 'in', states)
    .execute();
  return vouchers.flatMap(({ userId }) => (userId ? { userId } : []));
}

async function remind(store: Store, group: StoredGroup) {
  const { id: groupId, dealId, headline, meetAt, isOpen } = group;
  await store.db.updateTable('groups').set({ remindAt: null }).where('id', '=', groupId).execute();
  if (!meetAt || meetAt <= store.clock()) return;
  const coming = await (isOpen ? membersOf(store, groupId) : holdersOf(store, groupId, ['active']));
  const seatsFree = isOpen ? group.seats - coming.length : 0;
  const details = { groupId, headline, meetAt: meetAt.toISOString(), seatsFree };
  await notify(
    store,
    'plan-reminder',
    coming.map(({ userId }) => ({ userId, dealId, details })),
  );
}

async function followUp(store: Store, group: StoredGroup) {
  const { id: groupId, dealId, headline, overAt } = group;
  await store.db
    .updateTable('groups')
    .set({ isFollowedUp: true })
    .where('id', '=', groupId)
    .execute();
  if (+store.clock() - Number(overAt) > FOLLOW_UP_WITHIN_MS) return;
  const holders = await holdersOf(store, groupId, ['active', 'redeemed', 'expired']);
  await notify(
    store,
    'plan-over',
    holders.map(({ userId }) => ({ userId, dealId, details: { groupId, headline } })),
  );
  await announceGroup(store, group, holders);
}
