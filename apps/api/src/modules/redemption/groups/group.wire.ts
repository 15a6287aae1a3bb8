import type { Group } from '@synchronia/domain';
import { dealCover } from '../../catalogue/deal.wire';
import type { GroupRow } from './groups.repository';

export const toGroup = (origin: string, row: GroupRow): Group => ({
  _id: row.id,
  dealId: row.dealId,
  status: row.status,
  cause: row.cause,
  withdrawalReason: row.withdrawalReason,
  dealStatus: row.dealStatus,
  seats: row.seats,
  seatsTaken: row.seatsTaken,
  endsAt: row.endsAt.toISOString(),
  price: row.price,
  soloPrice: row.soloPrice,
  headline: row.headline,
  businessName: row.businessName,
  image: dealCover(origin, { ...row, id: row.dealId }),
  isMember: row.isMember,
  voucherId: row.voucherId,
  voucherStatus: row.voucherStatus,
});
