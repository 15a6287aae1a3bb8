import {
  getGroup,
  getInvitation,
  joinGroup,
  leaveGroup,
  listDealGroups,
  listMyGroups,
  listNearbyGroups,
  startGroup,
} from '@synchronia/domain';
import { type Actor, shopperIdOf } from '../../../platform/actor';
import type { Route } from '../../../platform/doors';
import { type DomainError, notFound, word } from '../../../platform/errors';
import type { Services } from '../../../platform/services';
import { requireOffer } from '../deal-turn';
import { findStanding, whyNoGroup, whyNoSeat, whyNoVoucher } from '../taking-rules';
import { voucherViews } from '../vouchers/voucher-views';
import { groupViews, isBlockedIn, toGroup } from './group-views';
import { giveUpSeat, openGroup, takeSeat } from './groups';

const toRefusal = (error: DomainError | undefined, { language }: Actor) =>
  error ? { code: error.code, message: word(error.wording, language) } : null;

export function groupRoutes(route: Route, { store }: Services) {
  const answer = async (origin: string, actor: Actor, id: string) => ({
    group: toGroup(origin, await groupViews(store, shopperIdOf(actor)).require(id)),
  });

  route(startGroup, async ({ actor, params, body, origin }) =>
    answer(origin, actor, await openGroup(store, actor, params.dealId, body.expectedPrice)),
  );

  route(joinGroup, ({ actor, params: { id }, origin }) =>
    takeSeat(store, actor, id).then(() => answer(origin, actor, id)),
  );

  route(leaveGroup, ({ actor, params: { id }, origin }) =>
    giveUpSeat(store, actor, id).then(() => answer(origin, actor, id)),
  );

  route(getInvitation, ({ actor, params, origin }) => answer(origin, actor, params.id));

  route(getGroup, async ({ actor, params: { id }, origin }) => {
    const { group } = await answer(origin, actor, id);
    if (group.status !== 'open' || group.isMember) return { group, joinRefusal: null };
    const standing = await findStanding(store, group.dealId, actor.id);
    return {
      group,
      joinRefusal: toRefusal(whyNoSeat(standing, await isBlockedIn(store, id, actor.id)), actor),
    };
  });

  route(listMyGroups, async ({ actor, query, origin }) => {
    const { rows, paging } = await groupViews(store, actor.id).findOwn(query);
    return { ...paging, groups: rows.map((row) => toGroup(origin, row)) };
  });

  route(listNearbyGroups, async ({ actor, params, origin }) => {
    const rows = await groupViews(store, actor.id).findOpenNear(params);
    return { groups: rows.map((row) => toGroup(origin, row)) };
  });

  route(listDealGroups, async ({ actor, params: { dealId }, origin }) => {
    const deal = await requireOffer(store, dealId);
    if (!deal.isVisible) throw notFound((say) => say.dealNotFound);
    const standing = await findStanding(store, dealId, actor.id);
    const rows = await groupViews(store, actor.id).findOpen(dealId);
    const voucher = await voucherViews(store).findActive(dealId, actor.id);
    return {
      groups: rows.map((row) => toGroup(origin, row)),
      stockLeft: deal.pausedAt ? 0 : standing.stockLeft,
      voucherId: voucher?.id ?? null,
      voucherPrice: voucher?.price ?? null,
      claimRefusal: toRefusal(whyNoVoucher(deal, standing), actor),
      startRefusal: toRefusal(whyNoGroup(deal, standing), actor),
    };
  });
}
