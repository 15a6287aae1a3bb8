import type { Voucher } from '@synchronia/domain';
import { dealCover } from '../../catalogue/deal.wire';
import type { VoucherRow } from './vouchers.repository';

export const toVoucher = (origin: string, row: VoucherRow): Voucher => ({
  _id: row.id,
  dealId: row.dealId,
  groupId: row.groupId,
  code: row.code,
  price: row.price,
  headline: row.headline,
  status: row.status,
  withdrawalReason: row.withdrawalReason,
  endsAt: row.endsAt.toISOString(),
  redeemedAt: row.redeemedAt?.toISOString() ?? null,
  image: dealCover(origin, { ...row, id: row.dealId }),
  business: {
    _id: row.businessId,
    name: row.businessName,
    latitude: row.latitude,
    longitude: row.longitude,
    whatsappNumber: row.whatsapp,
  },
});
