import {
  arrivesWeakestFirst,
  getDeal,
  getShowcaseDeal,
  listNearbyDeals,
  metresBetween,
  recordDealView,
  setDealLiked,
} from '@synchronia/domain';
import { assertIsOwn, shopperIdOf } from '../../../platform/actor';
import type { Route } from '../../../platform/doors';
import { notFound } from '../../../platform/errors';
import type { Services } from '../../../platform/services';
import { toDeal } from '../../catalogue/deal.wire';
import { areaNameAt } from '../../geo/area-name';
import { likesRepository } from '../../social/likes/likes.repository';
import { viewsRepository } from '../../social/likes/views.repository';
import { dealsRepository } from './deals.repository';
import { findNearbyPage } from './nearby-query';

export function dealRoutes(route: Route, { store }: Pick<Services, 'store'>) {
  const deals = dealsRepository(store);
  const likes = likesRepository(store);
  const views = viewsRepository(store);

  async function requireDeal(id: string, viewerId: string | undefined) {
    const deal = await deals.find(id, viewerId);
    if (!deal) throw notFound((say) => say.dealNotFound);
    return deal;
  }

  route(listNearbyDeals, async ({ params, query, actor, origin }) => {
    const { distance: radiusMetres, ...centre } = params;
    const { ids, paging } = await findNearbyPage(store, { ...centre, radiusMetres }, query);
    const page = (await deals.findAll(ids, shopperIdOf(actor))).map((row) => ({
      ...toDeal(origin, row, shopperIdOf(actor)),
      distanceMetres: Math.round(metresBetween(centre, row)),
    }));
    return {
      ...paging,
      deals: arrivesWeakestFirst(query) ? page.reverse() : page,
      areaName: areaNameAt(centre),
    };
  });

  route(getDeal, async ({ params, actor, origin }) => ({
    deal: toDeal(origin, await requireDeal(params.id, shopperIdOf(actor)), shopperIdOf(actor)),
  }));

  route(getShowcaseDeal, async ({ origin }) => {
    const row = await deals.findBest();
    return { deal: row ? toDeal(origin, { ...row, likerIds: [] }, undefined) : null };
  });

  route(setDealLiked, async ({ body, actor, origin }) => {
    assertIsOwn(actor.id, body.userId);
    await requireDeal(body.dealId, actor.id);
    await likes.set({ dealId: body.dealId, userId: actor.id, liked: body.isLike });
    return { deal: toDeal(origin, await requireDeal(body.dealId, actor.id), actor.id) };
  });

  route(recordDealView, async ({ body, actor }) => {
    assertIsOwn(actor.id, body.userId);
    await requireDeal(body.dealId, actor.id);
    await views.record({ dealId: body.dealId, userId: actor.id });
    return { ok: true };
  });
}
