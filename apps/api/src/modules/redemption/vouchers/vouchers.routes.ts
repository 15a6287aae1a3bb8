import {
  cancelVoucher,
  claimVoucher,
  getVoucher,
  listVouchers,
  redeemVoucher,
} from '@synchronia/domain';
import { assertIsOwn } from '../../../platform/actor';
import type { Route } from '../../../platform/doors';
import type { Services } from '../../../platform/services';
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

  route(claimVoucher, async ({ params, body, actor, origin }) =>
    answer(origin, await rules.claim(params.dealId, actor.id, body.expectedPrice)),
  );

  route(listVouchers, async ({ query, actor, origin }) => {
    const { rows, paging } = await vouchers.findOwn(actor.id, query);
    return { ...paging, vouchers: rows.map((row) => toVoucher(origin, row)) };
  });

  route(getVoucher, async ({ params, actor, origin }) => ({
    voucher: toVoucher(origin, await requireOwn(params.id, actor.id)),
  }));

  route(redeemVoucher, async ({ params, actor, origin, idempotencyKey }) => {
    await rules.redeem(await requireOwn(params.id, actor.id), 'holder', idempotencyKey);
    return answer(origin, params.id);
  });

  route(cancelVoucher, async ({ params, actor, origin }) => {
    await rules.cancel(await requireOwn(params.id, actor.id));
    return answer(origin, params.id);
  });
}
