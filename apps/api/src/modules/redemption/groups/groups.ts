import { type Audience, formatCode, formatPrice } from '@synchronia/domain';
import type { Shopper } from '../../../platform/actor';
import type { Store } from '../../../platform/database/store';
import { notify, takeBack } from '../../notifications';
import {
  membersOf,
  type OfferedDeal,
  type StoredGroup,
  takeDealTurn,
  takeGroupTurn,
} from '../deal-turn';
import {
  findStanding,
  refusal,
  refuseIf,
  whyNoGroup,
  whyNoSeat,
  whyNotAt,
  whyOffOffer,
} from '../taking-rules';
import { issueVoucher } from '../vouchers/vouchers';
import { findAdmission } from './admission';
import {
  assertCanMeet,
  holdsUntil,
  meetingColumns,
  promisedEnd,
  vouchersLastUntil,
} from './meeting-times';
import { seatFreed, seatTaken } from './seat-events';

// Starting, joining and leaving. Each is harmless to repeat.

interface Plan {
  meetAt?: Date;
  note?: string;
  audience?: Audience;
  isNamed?: boolean;
}

/** Resolves to the group's id. */
export const openGroup = (
  outer: Store,
  actor: Shopper,
  dealId: string,
  expectedPrice?: number,
  { meetAt, note, audience, isNamed = false }: Plan = {},
) =>
  takeDealTurn(outer, dealId, async (store, deal) => {
    const standing = await findStanding(store, dealId, actor.id);
    refuseIf(whyNoGroup(deal, standing));
    if (standing.openGroupId) return standing.openGroupId;
    refuseIf(whyNotAt(deal.pricePerParticipant, expectedPrice));

    const now = store.clock();
    if (meetAt)
      assertCanMeet(meetAt, { now, startedAt: now, valid: deal.valid, notAfter: deal.endsAt });
    const group = await store.db
      .insertInto('groups')
      .values({
        dealId,
        seats: deal.participants,
        price: deal.pricePerParticipant,
        headline: deal.headline,
        conditions: deal.conditions,
        valid: JSON.stringify(deal.valid),
        dealEndsAt: deal.endsAt,
        coarseCell: deal.coarseCell,
        audience,
        createdAt: now,
        holdsUntil: holdsUntil(now),
        endsAt: meetAt ?? new Date(Math.min(+holdsUntil(now), +(deal.endsAt ?? Infinity))),
        ...(meetAt && meetingColumns(meetAt, now)),
      })
      .returningAll()
      .executeTakeFirstOrThrow();
    await addMember(store, group, { userId: actor.id, seat: 1, arrival: 0, isNamed, note });
    return group.id;
  });

/** With `isNamed`, a member gives the name that they held back. Nothing takes a name back. */
export const takeSeat = (outer: Store, actor: Shopper, groupId: string, isNamed = false) =>
  takeGroupTurn(outer, groupId, async (store, deal, group) => {
    const members = await membersOf(store, groupId);
    const own = members.find(({ userId }) => userId === actor.id);
    if (own && (group.status === 'open' || group.status === 'complete')) {
      if (isNamed && !own.isNamed) await nameSeat(store, groupId, actor.id);
      return;
    }
    assertOpen(group);
    const standing = await findStanding(store, deal.id, actor.id);
    refuseIf(
      whyOffOffer(deal) ?? whyNoSeat(standing, await findAdmission(store, groupId, actor.id)),
    );

    let seat = 1;
    while (members.some((member) => member.seat === seat)) seat++;
    const arrival = (members.at(-1)?.arrival ?? 0) + 1;
    await addMember(store, group, { userId: actor.id, seat, arrival, isNamed });
    if (members.length + 1 === group.seats)
      await complete(store, deal, group, [...members.map(({ userId }) => userId), actor.id]);
  });

export const giveUpSeat = (outer: Store, actor: Shopper, groupId: string) =>
  takeGroupTurn(outer, groupId, async (store, _, group) => {
    const members = await membersOf(store, groupId);
    if (!members.some(({ userId }) => userId === actor.id)) return;
    assertOpen(group);
    await dropMember(store, groupId, actor.id);
    if (members.length > 1) return;
    await store.db
      .updateTable('groups')
      .set({ status: 'cancelled', cause: 'empty' })
      .where('id', '=', groupId)
      .execute();
  });

export function assertOpen({ status }: StoredGroup) {
  if (status !== 'open') throw refusal(status === 'complete' ? 'group-full' : 'group-closed');
}

async function addMember(
  store: Store,
  { id: groupId, dealId, seats }: StoredGroup,
  member: { userId: string; seat: number; arrival: number; isNamed: boolean; note?: string },
) {
  await store.db
    .insertInto('groupMembers')
    .values({ groupId, dealId, seats, joinedAt: store.clock(), ...member })
    .execute();
  await seatTaken.raise(store, { groupId, userId: member.userId, isNamed: member.isNamed });
}

async function nameSeat(store: Store, groupId: string, userId: string) {
  await store.db
    .updateTable('groupMembers')
    .set({ isNamed: true })
    .where('groupId', '=', groupId)
    .where('userId', '=', userId)
    .execute();
  await seatTaken.raise(store, { groupId, userId, isNamed: true });
}

export async function dropMember(store: Store, groupId: string, userId: string) {
  await store.db
    .deleteFrom('groupMembers')
    .where('groupId', '=', groupId)
    .where('userId', '=', userId)
    .execute();
  await takeBack(store, 'plan-reminder', [userId], { groupId });
  await seatFreed.raise(store, { groupId, userId });
}

async function complete(store: Store, deal: OfferedDeal, group: StoredGroup, userIds: string[]) {
  const { id: groupId, dealId, price, headline, conditions, valid, meetAt } = group;
  await store.db
    .updateTable('groups')
    .set({ status: 'complete' })
    .where('id', '=', groupId)
    .execute();
  const { businessName } = deal;

  for (const userId of userIds) {
    const voucher = await issueVoucher(
      store,
      { dealId, groupId, userId, headline, price, conditions, valid },
      promisedEnd(group, deal),
      meetAt && vouchersLastUntil(meetAt),
    );
    const facts = {
      headline,
      business: businessName,
      code: formatCode(voucher.code),
    };
    await notify(store, 'group-complete', [
      {
        userId,
        dealId,
        details: { voucherId: voucher.id, price, headline },
        mail: {
          businessName,
          word: ({ groups: { completeMail }, language }, { link }) => ({
            subject: completeMail.subject,
            text: completeMail.text({ ...facts, price: formatPrice(price, language), link }),
          }),
        },
      },
    ]);
  }
}
