import { formatCode, formatPrice, groupServerMessages, paths } from '@synchronia/domain';
import type { Store } from '../../../platform/database/store';
import { queueMail } from '../../../platform/mail/mail-queue';
import { notify } from '../../notifications/notify';
import { issuedVouchersRepository } from '../vouchers/issued-vouchers.repository';
import { takeDealTurn } from './deal-turn';
import { seatsRepository, type StoredGroup } from './seats.repository';
import type { OfferedDeal } from './settlement.repository';
import { findStanding } from './standing.repository';
import { refusal, refuseIf, whyNoGroup, whyNoSeat, whyNotAt, whyOffOffer } from './taking-rules';

const closedRefusal = ({ status }: StoredGroup) =>
  refusal(status === 'complete' ? 'group-full' : 'group-closed');

/** The rules of starting, joining and leaving. Each is harmless to repeat. */
export function groupsService(outer: Store, publicUrl: string) {
  async function takeGroupTurn(
    groupId: string,
    work: (store: Store, deal: OfferedDeal, group: StoredGroup) => Promise<void>,
  ) {
    const { dealId } = await seatsRepository(outer).require(groupId);
    // Read again, since it may have closed while this waited for its turn.
    await takeDealTurn(outer, dealId, async (store, deal) =>
      work(store, deal, await seatsRepository(store).require(groupId)),
    );
  }

  async function complete(
    store: Store,
    deal: OfferedDeal,
    { id: groupId, price, headline, dealEndsAt }: StoredGroup,
    userIds: string[],
  ) {
    await seatsRepository(store).close(groupId, { status: 'complete' });
    const { id: dealId, businessName: business } = deal;
    // A last day that was moved since the start counts only if it is later.
    const notAfter = dealEndsAt && deal.endsAt && new Date(Math.max(+dealEndsAt, +deal.endsAt));
    const mail = groupServerMessages.completeMail;

    for (const userId of userIds) {
      const { id, code } = await issuedVouchersRepository(store).issue(
        { dealId, groupId, userId, headline, price },
        notAfter,
      );
      await notify(store, [userId], {
        kind: 'group-complete',
        details: { voucherId: id, price, headline },
        dealId,
      });
      const link = publicUrl + paths.voucher(id);
      const facts = { headline, business, price: formatPrice(price), code: formatCode(code), link };
      await queueMail(store, userId, () => ({ subject: mail.subject, text: mail.text(facts) }));
    }
  }

  return {
    /** Resolves to the group's id. */
    start: (dealId: string, userId: string, expectedPrice?: number) =>
      takeDealTurn(outer, dealId, async (store, deal) => {
        const standing = await findStanding(store, dealId, userId);
        refuseIf(whyNoGroup(deal, standing));
        if (standing.openGroupId) return standing.openGroupId;
        refuseIf(whyNotAt(deal.pricePerParticipant, expectedPrice));

        const seats = seatsRepository(store);
        const group = await seats.create(deal);
        await seats.seat(group, userId, 1);
        return group.id;
      }),

    join: (groupId: string, userId: string) =>
      takeGroupTurn(groupId, async (store, deal, group) => {
        const seats = seatsRepository(store);
        const members = await seats.members(groupId);
        const userIds = members.map((member) => member.userId);
        if (userIds.includes(userId) && (group.status === 'open' || group.status === 'complete'))
          return;
        if (group.status !== 'open') throw closedRefusal(group);
        const standing = await findStanding(store, deal.id, userId);
        refuseIf(
          whyOffOffer(deal) ?? whyNoSeat(standing, await seats.hasBlockedMember(groupId, userId)),
        );

        let seat = 1;
        while (members.some((member) => member.seat === seat)) seat++;
        await seats.seat(group, userId, seat);
        if (members.length + 1 === group.seats)
          await complete(store, deal, group, [...userIds, userId]);
      }),

    leave: (groupId: string, userId: string) =>
      takeGroupTurn(groupId, async (store, _, group) => {
        const seats = seatsRepository(store);
        const members = await seats.members(groupId);
        if (!members.some((member) => member.userId === userId)) return;
        if (group.status !== 'open') throw closedRefusal(group);
        await seats.unseat(groupId, userId);
        if (members.length === 1)
          await seats.close(groupId, { status: 'cancelled', cause: 'empty' });
      }),
  };
}
