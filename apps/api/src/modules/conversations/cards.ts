import type { MessageCard } from '@synchronia/domain';
import { isAmong, type Store } from '../../platform/database/store';
import { dealCover, isUnended, isVisible } from '../catalogue';
import { groupViews } from '../redemption';

type Offer = NonNullable<MessageCard['offer']>;
type Named = { cardKind: MessageCard['kind'] | null; cardId: string | null };

/** What these messages' cards show this viewer now. One that the viewer could not open has no offer. */
export async function readCards(store: Store, viewerId: string, origin: string, messages: Named[]) {
  const idsOf = (kind: MessageCard['kind']) => [
    ...new Set(messages.flatMap(({ cardKind, cardId }) => (cardKind === kind && cardId) || [])),
  ];
  const offers = {
    deal: await dealOffers(store, origin, idsOf('deal')),
    group: await groupOffers(store, viewerId, origin, idsOf('group')),
  };
  return ({ cardKind: kind, cardId: id }: Named): MessageCard | null =>
    kind && id ? { kind, id, offer: offers[kind].get(id) ?? null } : null;
}

async function dealOffers(store: Store, origin: string, ids: string[]) {
  const query = store.db
    .selectFrom('deals')
    .innerJoin('businesses', 'businesses.id', 'deals.businessId')
    .select(['deals.id', 'headline', 'deals.category', 'images', 'businesses.name'])
    .select(['participants', 'pricePerParticipant', isUnended(store).as('isLive')])
    .where(isAmong('deals.id', ids))
    .where(isVisible(store));
  const deals = ids.length ? await query.execute() : [];
  return new Map<string, Offer>(
    deals.map((deal) => [
      deal.id,
      {
        headline: deal.headline,
        businessName: deal.name,
        image: dealCover(origin, deal),
        price: deal.pricePerParticipant,
        participants: deal.participants,
        isOver: !deal.isLive,
        seatsLeft: null,
        meetAt: null,
      },
    ]),
  );
}

async function groupOffers(store: Store, viewerId: string, origin: string, ids: string[]) {
  const offers = new Map<string, Offer>();
  for (const id of ids) {
    const group = await groupViews(store, viewerId).find(id);
    if (!group) continue;
    offers.set(id, {
      headline: group.headline,
      businessName: group.businessName,
      image: dealCover(origin, { ...group, id: group.dealId }),
      price: group.price,
      participants: group.seats,
      isOver: group.status === 'expired' || group.status === 'cancelled',
      seatsLeft: group.seats - group.seatsTaken,
      meetAt: group.meetAt?.toISOString() ?? null,
    });
  }
  return offers;
}
