import { checkPartnerVoucher, readCode, redeemPartnerVoucher } from '@synchronia/domain';
import type { Route } from '../../platform/doors';
import type { Services } from '../../platform/services';
import { checkVoucher, redeemByCode, type VoucherRow } from '../redemption';

const toAnswer = ({
  code,
  status,
  withdrawalReason,
  headline,
  price,
  dealId,
  ref,
  endsAt,
  redeemedAt,
}: VoucherRow) => ({
  voucher: {
    code,
    status,
    withdrawalReason,
    headline,
    price,
    dealId,
    ref,
    endsAt: endsAt.toISOString(),
    redeemedAt: redeemedAt?.toISOString() ?? null,
  },
});

export function partnerVoucherRoutes(route: Route, { store }: Pick<Services, 'store'>) {
  route(checkPartnerVoucher, async ({ actor, params }) =>
    toAnswer(await checkVoucher(store, actor, readCode(params.code))),
  );

  route(redeemPartnerVoucher, async ({ actor, params, idempotencyKey }) =>
    toAnswer(await redeemByCode(store, actor, readCode(params.code), idempotencyKey)),
  );
}
