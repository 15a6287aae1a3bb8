import { formatCode, formatPrice } from '@synchronia/domain';
import type { Selectable } from 'kysely';
import type { Shopper } from '../../../platform/actor';
import type { Store, Tables } from '../../../platform/database/store';
import { notFound } from '../../../platform/errors';
import { notify } from '../../notifications';
import { membersOf, type OfferedDeal, takeDealTurn } from '../deal-turn';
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
import { isBlockedIn } from './group-views';

// Starting, joining and leaving. Each is harmless to repeat.

type StoredGroup = Selectable<Tables['groups']>;

const LIFETIME_MS = 24 * 3_600_000;

/** Resolves to the group's id. */
export const openGroup = (outer: Store, actor: Shopper, dealId: string, expectedPrice?: number) =>
  takeDealTurn(outer, dealId, async (store, deal) => {
    const standing = await findStanding(store, dealId, actor.id);
    refuseIf(whyNoGroup(deal, standing));
    if (standing.openGroupId) return standing.openGroupId;
    refuseIf(whyNotAt(deal.pricePerParticipant, expectedPrice));

    const now = store.clock();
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
        createdAt: now,
        endsAt: new Date(Math.min(+now + LIFETIME_MS, +(deal.endsAt ?? Infinity))),
      })
      .returningAll()
      .executeTakeFirstOrThrow();
    await addMember(store, group, actor.id, 1);
    return group.id;
  });

export const takeSeat = (outer: Store, actor: Shopper, groupId: string) =>
  takeGroupTurn(outer, groupId, async (store, deal, group) => {
    const members = await membersOf(store, groupId);
    const userIds = members.map(({ userId }) => userId);
    if (userIds.includes(actor.id) && (group.status === 'open' || group.status === 'complete'))
      return;
    assertOpen(group);
    const standing = await findStanding(store, deal.id, actor.id);
    refuseIf(whyOffOffer(deal) ?? whyNoSeat(standing, await isBlockedIn(store, groupId, actor.id)));

    let seat = 1;
    while (members.some((member) => member.seat === seat)) seat++;
    await addMember(store, group, actor.id, seat);
    if (members.length + 1 === group.seats)
      await complete(store, deal, group, [...userIds, actor.id]);
  });

export const giveUpSeat = (outer: Store, actor: Shopper, groupId: string) =>
  takeGroupTurn(outer, groupId, async (store, _, group) => {
    const { db } = store;
    const members = await membersOf(store, groupId);
    if (!members.some(({ userId }) => userId === actor.id)) return;
    assertOpen(group);
    await db
      .deleteFrom('groupMembers')
      .where('groupId', '=', groupId)
      .where('userId', '=', actor.id)
      .execute();
    if (members.length > 1) return;
    await db
      .updateTable('groups')
      .set({ status: 'cancelled', cause: 'empty' })
      .where('id', '=', groupId)
      .execute();
  });

async function takeGroupTurn(
  outer: Store,
  groupId: string,
  work: (store: Store, deal: OfferedDeal, group: StoredGroup) => Promise<void>,
) {
  const read = ({ db }: Store) =>
    db
      .selectFrom('groups')
      .selectAll()
      .where('id', '=', groupId)
      .executeTakeFirstOrThrow(() => notFound((say) => say.groups.groupNotFound));
  const { dealId } = await read(outer);
  // Read again, since it may have closed while this waited for its turn.
  await takeDealTurn(outer, dealId, async (store, deal) => work(store, deal, await read(store)));
}

function assertOpen({ status }: StoredGroup) {
  if (status !== 'open') throw refusal(status === 'complete' ? 'group-full' : 'group-closed');
}

const addMember = (
  { db, clock }: Store,
  { id: groupId, dealId, seats }: StoredGroup,
  userId: string,
  seat: number,
) =>
  db
    .insertInto('groupMembers')
    .values({ groupId, dealId, seats, userId, seat, joinedAt: clock() })
    .execute();

async function complete(store: Store, deal: OfferedDeal, group: StoredGroup, userIds: string[]) {
  const { id: groupId, dealId, price, headline, conditions, valid, dealEndsAt } = group;
  await store.db
    .updateTable('groups')
    .set({ status: 'complete' })
    .where('id', '=', groupId)
    .execute();
  // A last day that was moved since the start counts only if it is later.
  const notAfter = dealEndsAt && deal.endsAt && new Date(Math.max(+dealEndsAt, +deal.endsAt));
  const { businessName } = deal;

  for (const userId of userIds) {
    const voucher = await issueVoucher(
      store,
      { dealId, groupId, userId, headline, price, conditions, valid },
      notAfter,
    );
    const facts = {
      headline,
      business: businessName,
      price: formatPrice(price),
      code: formatCode(voucher.code),
    };
    await notify(store, 'group-complete', [
      {
        userId,
        dealId,
        details: { voucherId: voucher.id, price, headline },
        mail: {
          businessName,
          word: ({ groups: { completeMail } }, { link }) => ({
            subject: completeMail.subject,
            text: completeMail.text({ ...facts, link }),
          }),
        },
      },
    ]);
  }
}
