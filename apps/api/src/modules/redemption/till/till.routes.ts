import {
  checkPartnerVoucher,
  getPartnerToday,
  isValidAt,
  nairobiDay,
  nextValidAt,
  redeemPartnerVoucher,
  startOfNairobiDay,
  type TillVoucher,
  undoPartnerRedemption,
} from '@synchronia/domain';
import type { Staff } from '../../../platform/actor';
import type { Route } from '../../../platform/doors';
import type { Services } from '../../../platform/services';
import { businessKey, redeemAtTill, undoRedemption, undoUntil } from '../vouchers/redeeming';
import type { VoucherRow } from '../vouchers/voucher-views';
import { findByCode } from './find-by-code';
import { findToday } from './today';

export function tillRoutes(route: Route, services: Pick<Services, 'store' | 'settings'>) {
  const { store } = services;

  function answer(row: VoucherRow, { deviceId }: Staff, idempotencyKey?: string) {
    const { code, status, withdrawalReason, headline, price, dealId, ref, conditions, valid } = row;
    const now = row.redeemedAt ?? store.clock();
    const today = nairobiDay(now);
    const firstToday = nextValidAt(valid, startOfNairobiDay(today));
    const voucher: TillVoucher = {
      ...{ code, status, withdrawalReason, headline, price, dealId, ref, conditions, valid },
      endsAt: row.endsAt.toISOString(),
      isWithinHours: isValidAt(valid, now),
      isValidToday: !!firstToday && nairobiDay(firstToday) === today,
      redeemedAt: row.redeemedAt?.toISOString() ?? null,
      redemption: row.redeemedAt && {
        by: row.redeemedBy,
        staff: row.redeemedStaff,
        device: row.redeemedDevice,
        isThisDevice: row.redeemedDeviceId === deviceId,
        isOwnCall: row.redeemKey === businessKey(idempotencyKey),
        undoUntil: undoUntil(row.redeemedAt).toISOString(),
      },
    };
    return { voucher };
  }

  route(checkPartnerVoucher, async ({ actor, params, query }) => ({
    ...answer(await findByCode(services, actor, params.code), actor, query.redeemKey),
    checkedAt: store.clock().toISOString(),
  }));

  route(redeemPartnerVoucher, async ({ actor, params, body: { anyway }, idempotencyKey }) => {
    const found = await findByCode(services, actor, params.code);
    const redeemed = await redeemAtTill(store, actor, found, { idempotencyKey, anyway });
    return answer(redeemed, actor, idempotencyKey);
  });

  route(undoPartnerRedemption, async ({ actor, params, body }) => {
    const found = await findByCode(services, actor, params.code);
    return answer(await undoRedemption(store, actor, found, body.redeemedAt), actor);
  });

  route(getPartnerToday, ({ actor }) => findToday(store, actor.businessId));
}
