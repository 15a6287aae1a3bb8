import { setTimeout as sleep } from 'node:timers/promises';
import {
  getGroup,
  getInvitation,
  joinGroup,
  leaveGroup,
  listDealGroups,
  listMyGroups,
  listNearbyGroups,
  serverMessages,
  startGroup,
} from '@synchronia/domain';
import { type ApiError, notFound } from '../../../app/http/api-error';
import type { Route } from '../../../app/http/router';
import { sendQueuedMail } from '../../../platform/mail/mail-queue';
import type { Services } from '../../../app/services';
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

const toRefusal = (error: ApiError | undefined) =>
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

  route(startGroup, async ({ params, body, viewer, origin }) =>
    answer(origin, await rules.start(params.dealId, viewer.id, body.expectedPrice), viewer.id),
  );

  route(joinGroup, async ({ params, viewer, origin }) => {
    await rules.join(params.id, viewer.id);
    const joined = await answer(origin, params.id, viewer.id);
    if (joined.group.status === 'complete') {
      const sent = sendQueuedMail(services).catch((error: unknown) =>
        log.warn({ err: error }, 'Mail stays queued'),
      );
      await Promise.race([sent, sleep(MAIL_WAIT_MS, undefined, { ref: false })]);
    }
    return joined;
  });

  route(leaveGroup, async ({ params, viewer, origin }) => {
    await rules.leave(params.id, viewer.id);
    return answer(origin, params.id, viewer.id);
  });

  route(getGroup, async ({ params: { id }, viewer, origin }) => {
    const { group } = await answer(origin, id, viewer.id);
    if (group.status !== 'open' || group.isMember) return { group, joinRefusal: null };
    const standing = await findStanding(store, group.dealId, viewer.id);
    const isBlocked = await seatsRepository(store).hasBlockedMember(id, viewer.id);
    return { group, joinRefusal: toRefusal(whyNoSeat(standing, isBlocked)) };
  });

  route(getInvitation, ({ params, origin }) => answer(origin, params.id));

  route(listMyGroups, async ({ query, viewer, origin }) => {
    const { rows, paging } = await groupsRepository(store, viewer.id).findOwn(query);
    return { ...paging, groups: rows.map((row) => toGroup(origin, row)) };
  });

  route(listNearbyGroups, async ({ params, viewer, origin }) => {
    const rows = await groupsRepository(store, viewer.id).findOpenNear(params);
    return { groups: rows.map((row) => toGroup(origin, row)) };
  });

  route(listDealGroups, async ({ params: { dealId }, viewer, origin }) => {
    const deal = await settlementRepository(store).findDeal(dealId);
    if (!deal?.isVisible) throw notFound(serverMessages.dealNotFound);
    const standing = await findStanding(store, dealId, viewer.id);
    const rows = await groupsRepository(store, viewer.id).findOpen(dealId);
    const voucher = await vouchersRepository(store).findActive(dealId, viewer.id);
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
