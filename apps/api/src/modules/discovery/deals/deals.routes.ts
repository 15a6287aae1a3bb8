import {
  arrivesWeakestFirst,
  getDeal,
  getPublicDeal,
  getShowcaseDeal,
  listNearbyDeals,
  listPublicDeals,
  metresBetween,
  recordDealView,
  setDealLiked,
} from '@synchronia/domain';
import { type Actor, assertIsOwn } from '../../../platform/actor';
import { done, type Route } from '../../../platform/doors';
import { notFound } from '../../../platform/errors';
import type { Services } from '../../../platform/services';
import { areaNameAt } from '../../geo';
import { recordView, setLiked } from '../../social';
import { dealCards, findBestDeals, toDeal } from './deal-cards';
import { findNearbyPage } from './nearby-query';

export function dealRoutes(route: Route, { store }: Services) {
  async function answer(who: { actor: Actor; origin: string }, id: string) {
    const [deal] = await dealCards(store, who, [id]);
    if (!deal) throw notFound((say) => say.dealNotFound);
    return { deal };
  }

  for (const call of [listNearbyDeals, listPublicDeals])
    route(call, async ({ params, query, ...who }) => {
      const { distance: radiusMetres, ...centre } = params;
      const { ids, paging } = await findNearbyPage(store, { ...centre, radiusMetres }, query);
      const page = (await dealCards(store, who, ids)).map((deal) =>
        Object.assign(deal, {
          distanceMetres: Math.round(metresBetween(centre, deal.dealLocationCoordinates)),
        }),
      );
      return {
        ...paging,
        deals: arrivesWeakestFirst(query) ? page.reverse() : page,
        areaName: areaNameAt(centre),
      };
    });

  for (const call of [getDeal, getPublicDeal])
    route(call, ({ params, ...who }) => answer(who, params.id));

  route(getShowcaseDeal, async ({ origin }) => {
    const [row] = await findBestDeals(store, 1);
    return { deal: row ? toDeal(origin, row, undefined) : null };
  });

  route(setDealLiked, async ({ actor, body, origin }) => {
    assertIsOwn(actor.id, body.userId);
    await setLiked(store, actor, body.dealId, body.isLike);
    return answer({ actor, origin }, body.dealId);
  });

  route(recordDealView, ({ actor, body }) => {
    assertIsOwn(actor.id, body.userId);
    return recordView(store, actor, body.dealId).then(done);
  });
}
