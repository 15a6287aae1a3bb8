import {
  cancelVoucher,
  claimVoucher,
  getVoucher,
  listVouchers,
  redeemVoucher,
} from '@synchronia/domain';
import { assertIsOwn } from '../../../app/http/api-error';
import type { Route } from '../../../app/http/router';
import type { Services } from '../../../app/services';
import { toVoucher } from './voucher.wire';
import { vouchersRepository } from './vouchers.repository';
import { vouchersService } from './vouchers.service';

export function voucherRoutes(route: Route, { store }: Pick<Services, 'store'>) {
  const vouchers = vouchersRepository(store);
  const rules = vouchersService(store);
  const answer = async (origin: string, id: string) => ({
    voucher: toVoucher(origin, await vouchers.require(id)),
  });

  async function requireOwn(id: string, viewerId: string) {
    const voucher = await vouchers.require(id);
    assertIsOwn(viewerId, voucher.userId ?? '');
    return voucher;
  }

  route(claimVoucher, async ({ params, body, viewer, origin }) =>
    answer(origin, await rules.claim(params.dealId, viewer.id, body.expectedPrice)),
  );

  route(listVouchers, async ({ query, viewer, origin }) => {
    const { rows, paging } = await vouchers.findOwn(viewer.id, query);
    return { ...paging, vouchers: rows.map((row) => toVoucher(origin, row)) };
  });

  route(getVoucher, async ({ params, viewer, origin }) => ({
    voucher: toVoucher(origin, await requireOwn(params.id, viewer.id)),
  }));

  route(redeemVoucher, async ({ params, viewer, origin, idempotencyKey }) => {
    await rules.redeem(await requireOwn(params.id, viewer.id), 'holder', idempotencyKey);
    return answer(origin, params.id);
  });

  route(cancelVoucher, async ({ params, viewer, origin }) => {
    await rules.cancel(await requireOwn(params.id, viewer.id));
    return answer(origin, params.id);
  });
}
