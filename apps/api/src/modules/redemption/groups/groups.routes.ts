import {
  getGroup,
  getInvitation,
  joinGroup,
  leaveGroup,
  listDealGroups,
  listMyGroups,
  listNearbyGroups,
  listNearbyPlans,
  listPublicDealGroups,
  moveGroup,
  removeFromGroup,
  startGroup,
} from '@synchronia/domain';
import { type Actor, type Shopper, shopperIdOf } from '../../../platform/actor';
import type { Route } from '../../../platform/doors';
import { type DomainError, featureOff, notFound, word } from '../../../platform/errors';
import type { Services } from '../../../platform/services';
import { requireOffer } from '../deal-turn';
import { stockLeft } from '../lapse-conditions';
import { findStanding, whyNoGroup, whyNoSeat, whyNoVoucher } from '../taking-rules';
import { voucherViews } from '../vouchers/voucher-views';
import { findAdmission } from './admission';
import { type GroupRow, groupViews, toGroup } from './group-views';
import { giveUpSeat, openGroup, takeSeat } from './groups';
import { readMeetAt } from './meeting-times';
import { toPlans, toPublicPlan } from './plan-views';
import { moveMeeting, removeMember } from './starter-powers';

interface Caller {
  actor: Shopper;
  origin: string;
}

const toRefusal = (error: DomainError | undefined, { language }: Actor) =>
  error ? { code: error.code, message: word(error.wording, language) } : null;

export function groupRoutes(route: Route, { store, settings: { features } }: Services) {
  const hasPlans = features.includes('friends');
  const viewsOf = (actor: Actor) => groupViews(store, shopperIdOf(actor), hasPlans);
  const toGroups = async ({ actor, origin }: Caller, rows: GroupRow[]) =>
    hasPlans ? toPlans(store, actor.id, origin, rows) : rows.map((row) => toGroup(origin, row));

  /** A note shows on its group's own page alone. */
  const toList = async (caller: Caller, rows: GroupRow[]) =>
    (await toGroups(caller, rows)).map((group) => ({ ...group, note: undefined }));

  async function answer(caller: Caller, id: string) {
    const [group] = await toGroups(caller, [await viewsOf(caller.actor).require(id)]);
    if (!group) throw notFound((say) => say.groups.groupNotFound);
    return { group };
  }

  /** A contract names one feature, and a plan's calls need two. */
  function assertHasGroups() {
    if (!features.includes('groups')) throw featureOff();
  }

  route(startGroup, async (call) => {
    const { expectedPrice, meetAt, note, audience, named: isNamed } = call.body;
    const plan = hasPlans
      ? { meetAt: meetAt ? readMeetAt(meetAt) : undefined, note, audience, isNamed }
      : {};
    return answer(
      call,
      await openGroup(store, call.actor, call.params.dealId, expectedPrice, plan),
    );
  });

  route(joinGroup, async (call) => {
    await takeSeat(store, call.actor, call.params.id, hasPlans && call.body.named);
    return answer(call, call.params.id);
  });

  route(leaveGroup, async (call) => {
    await giveUpSeat(store, call.actor, call.params.id);
    return answer(call, call.params.id);
  });

  route(moveGroup, async (call) => {
    assertHasGroups();
    await moveMeeting(store, call.actor, call.params.id, readMeetAt(call.body.meetAt));
    return answer(call, call.params.id);
  });

  route(removeFromGroup, async (call) => {
    assertHasGroups();
    await removeMember(store, call.actor, call.params.id, call.params.seatId);
    return answer(call, call.params.id);
  });

  route(getInvitation, async ({ actor, params, origin }) => ({
    group: (hasPlans ? toPublicPlan : toGroup)(origin, await viewsOf(actor).require(params.id)),
  }));

  route(getGroup, async (call) => {
    const { actor, params } = call;
    const { group } = await answer(call, params.id);
    if (group.status !== 'open' || group.isMember) return { group, joinRefusal: null };
    const standing = await findStanding(store, group.dealId, actor.id);
    const admission = await findAdmission(store, params.id, actor.id);
    return { group, joinRefusal: toRefusal(whyNoSeat(standing, admission), actor) };
  });

  route(listMyGroups, async (call) => {
    const { rows, paging } = await viewsOf(call.actor).findOwn(call.query);
    return { ...paging, groups: await toList(call, rows) };
  });

  route(listNearbyGroups, async (call) => ({
    groups: await toList(call, await viewsOf(call.actor).findOpenNear(call.params)),
  }));

  route(listNearbyPlans, async (call) => {
    assertHasGroups();
    return { groups: await toList(call, await viewsOf(call.actor).findPlansNear(call.params)) };
  });

  route(listPublicDealGroups, async ({ actor, params: { dealId }, origin }) => {
    assertHasGroups();
    const deal = await requireOffer(store, dealId);
    if (!deal.isVisible) throw notFound((say) => say.dealNotFound);
    const { left } = await store.db
      .selectFrom('deals')
      .select(stockLeft(store).as('left'))
      .where('id', '=', dealId)
      .executeTakeFirstOrThrow(() => notFound((say) => say.dealNotFound));
    const rows = await viewsOf(actor).findOpen(dealId);
    return {
      groups: rows.map((row) => (hasPlans ? toPublicPlan : toGroup)(origin, row)),
      stockLeft: deal.pausedAt ? 0 : left,
      ...{ voucherId: null, voucherPrice: null, claimRefusal: null, startRefusal: null },
    };
  });

  route(listDealGroups, async (call) => {
    const { actor } = call;
    const { dealId } = call.params;
    const deal = await requireOffer(store, dealId);
    if (!deal.isVisible) throw notFound((say) => say.dealNotFound);
    const standing = await findStanding(store, dealId, actor.id);
    const rows = await viewsOf(actor).findOpen(dealId);
    const voucher = await voucherViews(store).findActive(dealId, actor.id);
    return {
      groups: await toList(call, rows),
      stockLeft: deal.pausedAt ? 0 : standing.stockLeft,
      voucherId: voucher?.id ?? null,
      voucherPrice: voucher?.price ?? null,
      claimRefusal: toRefusal(whyNoVoucher(deal, standing), actor),
      startRefusal: toRefusal(whyNoGroup(deal, standing), actor),
    };
  });
}
