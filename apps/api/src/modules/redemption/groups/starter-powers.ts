import { planLimits } from '@synchronia/domain';
import type { Shopper } from '../../../platform/actor';
import { announce } from '../../../platform/realtime/sockets';
import type { Store } from '../../../platform/database/store';
import { conflict, forbidden, invalidInput } from '../../../platform/errors';
import { notify, takeBack } from '../../notifications';
import { announceGroup, membersOf, takeGroupTurn } from '../deal-turn';
import { refusal } from '../taking-rules';
import { type GroupRow, groupViews } from './group-views';
import { assertOpen, dropMember } from './groups';
import { assertCanMeet, meetingColumns, promisedEnd, vouchersLastUntil } from './meeting-times';

// What only a group's starter may do. Each is harmless to repeat.

/** The members, once it is known that the actor is the first of them. */
async function membersLedBy(store: Store, actor: Shopper, groupId: string) {
  const members = await membersOf(store, groupId);
  if (members[0]?.userId !== actor.id)
    throw forbidden('not-starter', (say) => say.plans.refusals['not-starter']);
  return members;
}

/** For the starter's own view of a group. Undefined once there is no meeting left to move. */
export function moveLimitsOf(row: GroupRow) {
  const startedAt = row.createdAt;
  if (row.status === 'open') return { startedAt, notAfter: row.dealEndsNowAt };
  if (row.voucherStatus !== 'active') return undefined;
  // A deal that is off offer keeps its promises, and makes no longer ones.
  const notAfter =
    row.dealStatus === 'live' ? promisedEnd(row, { endsAt: row.dealEndsNowAt }) : row.voucherEndsAt;
  return { startedAt, notAfter };
}

export const moveMeeting = (outer: Store, actor: Shopper, groupId: string, meetAt: Date) =>
  takeGroupTurn(outer, groupId, async (store, _, group) => {
    const { db } = store;
    const members = await membersLedBy(store, actor, groupId);
    if (+meetAt === Number(group.meetAt)) return;
    const view = await groupViews(store, actor.id).require(groupId);
    const limits = moveLimitsOf(view);
    if (!limits) throw refusal('group-closed');
    if (group.moveCount >= planLimits.moves)
      throw conflict('too-many-moves', (say) => say.plans.refusals['too-many-moves']);
    const now = store.clock();
    assertCanMeet(meetAt, { ...limits, now, valid: group.valid });

    await db
      .updateTable('groups')
      .set({
        ...meetingColumns(meetAt, now),
        moveCount: group.moveCount + 1,
        ...(group.isOpen && { endsAt: meetAt }),
      })
      .where('id', '=', groupId)
      .execute();
    // Else each move could start from the end that the last one gave.
    if (view.dealStatus === 'live') await extendVouchers(store, groupId, vouchersLastUntil(meetAt));

    const userIds = members.map(({ userId }) => userId);
    await takeBack(store, 'plan-moved', userIds, { groupId });
    await takeBack(store, 'plan-reminder', userIds, { groupId });
    const { dealId, headline } = group;
    const details = { groupId, headline, meetAt: meetAt.toISOString(), isFirst: !group.meetAt };
    await notify(
      store,
      'plan-moved',
      userIds.slice(1).map((userId) => ({ userId, dealId, details })),
    );
    await announceGroup(store, group, members);
    if (!group.isOpen) await announce(db, 'vouchers', userIds);
  });

const extendVouchers = ({ db }: Store, groupId: string, endsAt: Date) =>
  db
    .updateTable('vouchers')
    .set({ endsAt })
    .where('groupId', '=', groupId)
    .where('status', '=', 'active')
    .where('endsAt', '<', endsAt)
    .execute();

export const removeMember = (outer: Store, actor: Shopper, groupId: string, seatId: string) =>
  takeGroupTurn(outer, groupId, async (store, _, group) => {
    const members = await membersLedBy(store, actor, groupId);
    const { userId } = members.find((member) => member.seatId === seatId) ?? {};
    if (!userId) return;
    assertOpen(group);
    if (userId === actor.id) throw invalidInput({ seatId: (say) => say.plans.ownSeat });
    await dropMember(store, groupId, userId);
    await store.db.insertInto('groupRemovals').values({ groupId, userId }).execute();
    const { dealId, headline } = group;
    await notify(store, 'plan-removed', [{ userId, dealId, details: { groupId, headline } }]);
  });
