import {
  cancelVoucher,
  claimVoucher,
  getVoucher,
  listVouchers,
  redeemVoucher,
} from '@synchronia/domain';
import type { Route } from '../../../platform/doors';
import type { Services } from '../../../platform/services';
import { redeemOwn } from './redeeming';
import { toVoucher, type VoucherRow, voucherViews } from './voucher-views';
import { claim, giveBack, requireOwnVoucher } from './vouchers';

export function voucherRoutes(route: Route, { store, settings }: Services) {
  const hasPlans = settings.features.includes('friends');
  const answer = (origin: string, row: VoucherRow) => ({
    voucher: toVoucher(origin, row, hasPlans),
  });

  route(claimVoucher, async ({ actor, params, body, origin }) => {
    const id = await claim(store, actor, params.dealId, body.expectedPrice);
    return answer(origin, await voucherViews(store).require(id));
  });

  route(getVoucher, async ({ actor, params, origin }) =>
    answer(origin, await requireOwnVoucher(store, actor, params.id)),
  );

  route(redeemVoucher, async ({ actor, params, origin, idempotencyKey }) =>
    answer(origin, await redeemOwn(store, actor, params.id, idempotencyKey)),
  );

  route(cancelVoucher, async ({ actor, params, origin }) =>
    answer(origin, await giveBack(store, actor, params.id)),
  );

  route(listVouchers, async ({ actor, query, origin }) => {
    const { rows, paging } = await voucherViews(store).findOwn(actor.id, query);
    return { ...paging, vouchers: rows.map((row) => toVoucher(origin, row, hasPlans)) };
  });
}
