import { formatCode, formatPrice, groupServerMessages, paths } from '@synchronia/domain';
import type { Store } from '../../database/store';
import { queueMail } from '../../mail/mail-queue';
import { notify } from '../notifications/notify';
import { issuedVouchersRepository } from '../vouchers/issued-vouchers.repository';
import { type LockedDeal, takeDealTurn } from './deal-turn';
import { refusal } from './refusal';
import { seatsRepository, type StoredGroup } from './seats.repository';
import { assertHasHadNone, assertInStock, assertOnOffer } from './stock-rules';

const closedRefusal = ({ status }: StoredGroup) =>
  refusal(status === 'complete' ? 'group-full' : 'group-closed');

/** The rules of starting, joining and leaving. Each is harmless to repeat. */
export function groupsService(outer: Store, publicUrl: string) {
  async function takeGroupTurn(
    groupId: string,
    work: (store: Store, deal: LockedDeal, group: StoredGroup) => Promise<void>,
  ) {
    const { dealId } = await seatsRepository(outer).require(groupId);
    // Read again, since it may have closed while this waited for its turn.
    await takeDealTurn(outer, dealId, async (store, deal) =>
      work(store, deal, await seatsRepository(store).require(groupId)),
    );
  }

  async function complete(
    store: Store,
    deal: LockedDeal,
    { id: groupId, price }: StoredGroup,
    userIds: string[],
  ) {
    await seatsRepository(store).close(groupId, 'complete');
    const { id: dealId, headline, businessName: business } = deal;
    const mail = groupServerMessages.completeMail;

    for (const userId of userIds) {
      const { id, code } = await issuedVouchersRepository(store).issue({
        dealId,
        groupId,
        userId,
        headline,
        price,
      });
      await notify(store, [userId], {
        kind: 'group-complete',
        details: { voucherId: id, price },
        dealId,
      });
      const link = publicUrl + paths.voucher(id);
      const facts = { headline, business, price: formatPrice(price), code: formatCode(code), link };
      await queueMail(store, userId, () => ({ subject: mail.subject, text: mail.text(facts) }));
    }
  }

  return {
    /** Resolves to the group's id. */
    start: (dealId: string, userId: string) =>
      takeDealTurn(outer, dealId, async (store, deal) => {
        assertOnOffer(deal);
        const seats = seatsRepository(store);
        const openId = await seats.findOpenGroupId(dealId, userId);
        if (openId) return openId;
        if (deal.participants < 2) throw refusal('not-a-group-deal');
        await assertHasHadNone(store, deal, userId);
        await assertInStock(store, deal, deal.participants);

        const group = await seats.create({
          dealId,
          seats: deal.participants,
          price: deal.pricePerParticipant,
        });
        await seats.seat(group, userId, 1);
        return group.id;
      }),

    join: (groupId: string, userId: string) =>
      takeGroupTurn(groupId, async (store, deal, group) => {
        const seats = seatsRepository(store);
        const members = await seats.members(groupId);
        const userIds = members.map((member) => member.userId);
        if (userIds.includes(userId) && group.status !== 'expired') return;
        if (group.status !== 'open') throw closedRefusal(group);
        assertOnOffer(deal);
        if (await seats.findOpenGroupId(deal.id, userId)) throw refusal('already-in-group');
        await assertHasHadNone(store, deal, userId);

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
        if (members.length === 1) await seats.close(groupId, 'cancelled');
      }),
  };
}
