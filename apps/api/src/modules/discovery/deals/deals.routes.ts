import {
  arrivesWeakestFirst,
  getDeal,
  getShowcaseDeal,
  listNearbyDeals,
  metresBetween,
  recordDealView,
  serverMessages,
  setDealLiked,
} from '@synchronia/domain';
import { assertIsOwn, notFound } from '../../../app/http/api-error';
import type { Route } from '../../../app/http/router';
import type { Services } from '../../../app/services';
import { areaNameAt } from '../../geo/area-name';
import { toDeal } from '../../catalogue/deal.wire';
import { dealsRepository } from '../../catalogue/deals.repository';
import { likesRepository } from '../../social/likes/likes.repository';
import { findNearbyPage } from './nearby-query';
import { viewsRepository } from '../../social/likes/views.repository';

export function dealRoutes(route: Route, { store }: Pick<Services, 'store'>) {
  const deals = dealsRepository(store);
  const likes = likesRepository(store);
  const views = viewsRepository(store);

  async function requireDeal(id: string, viewerId: string | undefined) {
    const deal = await deals.find(id, viewerId);
    if (!deal) throw notFound(serverMessages.dealNotFound);
    return deal;
  }

  route(listNearbyDeals, async ({ params, query, caller: { viewer }, origin }) => {
    const { distance: radiusMetres, ...centre } = params;
    const { ids, paging } = await findNearbyPage(store, { ...centre, radiusMetres }, query);
    const page = (await deals.findAll(ids, viewer?.id)).map((row) => ({
      ...toDeal(origin, row, viewer?.id),
      distanceMetres: Math.round(metresBetween(centre, row)),
    }));
    return {
      ...paging,
      deals: arrivesWeakestFirst(query) ? page.reverse() : page,
      areaName: areaNameAt(centre),
    };
  });

  route(getDeal, async ({ params, caller: { viewer }, origin }) => ({
    deal: toDeal(origin, await requireDeal(params.id, viewer?.id), viewer?.id),
  }));

  route(getShowcaseDeal, async ({ origin }) => {
    const row = await deals.findBest();
    return { deal: row ? toDeal(origin, { ...row, likerIds: [] }, undefined) : null };
  });

  route(setDealLiked, async ({ body, viewer, origin }) => {
    assertIsOwn(viewer.id, body.userId);
    await requireDeal(body.dealId, viewer.id);
    await likes.set({ dealId: body.dealId, userId: viewer.id, liked: body.isLike });
    return { deal: toDeal(origin, await requireDeal(body.dealId, viewer.id), viewer.id) };
  });

  route(recordDealView, async ({ body, viewer }) => {
    assertIsOwn(viewer.id, body.userId);
    await requireDeal(body.dealId, viewer.id);
    await views.record({ dealId: body.dealId, userId: viewer.id });
    return { ok: true };
  });
}
