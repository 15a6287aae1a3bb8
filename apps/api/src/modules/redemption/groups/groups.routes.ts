import { setTimeout as sleep } from 'node:timers/promises';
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
import type { Route } from '../../../platform/doors';
import { type DomainError, notFound } from '../../../platform/errors';
import { sendQueuedMail } from '../../../platform/mail/mail-queue';
import type { Services } from '../../../platform/services';
import { vouchersRepository } from '../vouchers/vouchers.repository';
import { toGroup } from './group.wire';
import { groupsRepository } from './groups.repository';
import { groupsService } from './groups.service';
import { seatsRepository } from './seats.repository';
import { settlementRepository } from './settlement.repository';
import { findStanding } from './standing.repository';
import { whyNoGroup, whyNoSeat, whyNoVoucher } from './taking-rules';

// The last member waits this long for the mails to go. A slower mail server is left to finish alone.
const MAIL_WAIT_MS = 1000;

const toRefusal = (error: DomainError | undefined) =>
  error ? { code: error.code, message: error.message } : null;

export function groupRoutes(
  route: Route,
  services: Pick<Services, 'store' | 'settings' | 'mailer' | 'log'>,
) {
  const { store, settings, log } = services;
  const rules = groupsService(store, settings.publicUrl);
  const answer = async (origin: string, id: string, viewerId?: string) => ({
    group: toGroup(origin, await groupsRepository(store, viewerId).require(id)),
  });

  route(startGroup, async ({ params, body, actor, origin }) =>
    answer(origin, await rules.start(params.dealId, actor.id, body.expectedPrice), actor.id),
  );

  route(joinGroup, async ({ params, actor, origin }) => {
    await rules.join(params.id, actor.id);
    const joined = await answer(origin, params.id, actor.id);
    if (joined.group.status === 'complete') {
      const sent = sendQueuedMail(services).catch((error: unknown) =>
        log.warn({ err: error }, 'Mail stays queued'),
      );
      await Promise.race([sent, sleep(MAIL_WAIT_MS, undefined, { ref: false })]);
    }
    return joined;
  });

  route(leaveGroup, async ({ params, actor, origin }) => {
    await rules.leave(params.id, actor.id);
    return answer(origin, params.id, actor.id);
  });

  route(getGroup, async ({ params: { id }, actor, origin }) => {
    const { group } = await answer(origin, id, actor.id);
    if (group.status !== 'open' || group.isMember) return { group, joinRefusal: null };
    const standing = await findStanding(store, group.dealId, actor.id);
    const isBlocked = await seatsRepository(store).hasBlockedMember(id, actor.id);
    return { group, joinRefusal: toRefusal(whyNoSeat(standing, isBlocked)) };
  });

  route(getInvitation, ({ params, origin }) => answer(origin, params.id));

  route(listMyGroups, async ({ query, actor, origin }) => {
    const { rows, paging } = await groupsRepository(store, actor.id).findOwn(query);
    return { ...paging, groups: rows.map((row) => toGroup(origin, row)) };
  });

  route(listNearbyGroups, async ({ params, actor, origin }) => {
    const rows = await groupsRepository(store, actor.id).findOpenNear(params);
    return { groups: rows.map((row) => toGroup(origin, row)) };
  });

  route(listDealGroups, async ({ params: { dealId }, actor, origin }) => {
    const deal = await settlementRepository(store).findDeal(dealId);
    if (!deal?.isVisible) throw notFound((say) => say.dealNotFound);
    const standing = await findStanding(store, dealId, actor.id);
    const rows = await groupsRepository(store, actor.id).findOpen(dealId);
    const voucher = await vouchersRepository(store).findActive(dealId, actor.id);
    return {
      groups: rows.map((row) => toGroup(origin, row)),
      stockLeft: standing.stockLeft,
      voucherId: voucher?.id ?? null,
      voucherPrice: voucher?.price ?? null,
      claimRefusal: toRefusal(whyNoVoucher(deal, standing)),
      startRefusal: toRefusal(whyNoGroup(deal, standing)),
    };
  });
}
