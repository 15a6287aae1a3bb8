import type { Voucher } from '@synchronia/domain';
import { sql } from 'kysely';
import type { PageQuery } from '../../../platform/database/paging';
import type { Store } from '../../../platform/database/store';
import { notFound } from '../../../platform/errors';
import { dealCover, shownImages } from '../../catalogue';
import { voucherStatus } from '../lapse-conditions';
import { liveFirstOrder, liveFirstPage } from '../live-first-page';

export type VoucherRow = Awaited<ReturnType<ReturnType<typeof voucherViews>['require']>>;

const missing = () => notFound((say) => say.groups.voucherNotFound);

/** Vouchers as they are now. */
export function voucherViews(store: Store) {
  const isActive = () => sql<boolean>`${voucherStatus(store)} = 'active'`;
  const vouchers = () =>
    store.db
      .selectFrom('vouchers')
      .innerJoin('deals', 'deals.id', 'vouchers.dealId')
      .innerJoin('businesses', 'businesses.id', 'deals.businessId')
      .leftJoin('staff', 'staff.id', 'vouchers.redeemedStaffId')
      .$if(!store.showDemo, (query) => query.where('deals.isDemo', '=', false))
      .select([
        'vouchers.id',
        'dealId',
        'groupId',
        'userId',
        'code',
        'redeemedAt',
        'redeemKey',
        'withdrawalReason',
        'vouchers.endsAt',
        'vouchers.headline',
        'vouchers.price',
        'vouchers.conditions',
        'vouchers.valid',
      ])
      .select(['redeemedBy', 'redeemedDeviceId', 'redeemedDevice', 'undoneKeys'])
      .select('staff.name as redeemedStaff')
      .select(
        sql<Date | null>`(select meet_at from groups where id = vouchers.group_id)`.as('meetAt'),
      )
      .select([
        'deals.category',
        'deals.ref',
        'deals.businessId',
        'deals.latitude',
        'deals.longitude',
      ])
      .select(['businesses.name as businessName', 'businesses.whatsapp', 'businesses.mpesa'])
      .select([voucherStatus(store).as('status'), shownImages.as('images')]);

  return {
    require: (id: string) =>
      vouchers().where('vouchers.id', '=', id).executeTakeFirstOrThrow(missing),

    findByCode: (businessId: string, code: string) =>
      vouchers()
        .where('code', '=', code)
        .where('deals.businessId', '=', businessId)
        .executeTakeFirst(),

    findActive: (dealId: string, userId: string) =>
      vouchers()
        .where('dealId', '=', dealId)
        .where('userId', '=', userId)
        .where(isActive())
        .orderBy('vouchers.price')
        .executeTakeFirst(),

    findOwn: (userId: string, query: PageQuery) =>
      liveFirstPage(
        query,
        'vouchers',
        (limit) =>
          vouchers()
            .where('userId', '=', userId)
            .select('vouchers.createdAt')
            .orderBy(liveFirstOrder('vouchers', isActive()))
            .limit(limit)
            .execute(),
        (row) => row.status === 'active',
      ),
  };
}

export const toVoucher = (origin: string, row: VoucherRow, hasPlans: boolean): Voucher => ({
  _id: row.id,
  dealId: row.dealId,
  groupId: row.groupId,
  meetAt: hasPlans ? row.meetAt?.toISOString() : undefined,
  code: row.code,
  price: row.price,
  headline: row.headline,
  conditions: row.conditions,
  valid: row.valid,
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
    mpesa: row.mpesa,
  },
});
