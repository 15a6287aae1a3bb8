import {
  addDays,
  countDays,
  endOfNairobiDay,
  formatNumber,
  getPartnerStats,
  isDay,
  listPartnerRedemptions,
  nairobiDay,
  type Redemption,
  startOfNairobiDay,
} from '@synchronia/domain';
import type { Store } from '../../../platform/database/store';
import type { Route } from '../../../platform/doors';
import { DomainError, invalidInput } from '../../../platform/errors';
import type { Services } from '../../../platform/services';
import { findStats, type Period } from './stats';

const MAX_DAYS = 366;
const MAX_REDEMPTIONS = 20_000;

/** Up to today and for 7 days, unless it says otherwise. */
function readPeriod({ clock }: Store, query: Partial<Period>): Period {
  for (const name of ['from', 'to'] as const) {
    const text = query[name];
    if (text && !isDay(text)) throw invalidInput({ [name]: (say) => say.figures.notADay(name) });
  }
  const to = query.to || nairobiDay(clock());
  const from = query.from || addDays(to, -6);
  if (from > to) throw invalidInput({ from: (say) => say.figures.backwards(from, to) });
  if (countDays(from, to) > MAX_DAYS)
    throw invalidInput({ from: (say) => say.figures.tooManyDays(MAX_DAYS) });
  return { from, to };
}

async function findRedemptions({ db }: Store, businessId: string, { from, to }: Period) {
  const rows = await db
    .selectFrom('vouchers')
    .innerJoin('deals', 'deals.id', 'vouchers.dealId')
    .leftJoin('staff', 'staff.id', 'vouchers.redeemedStaffId')
    .where('deals.businessId', '=', businessId)
    .where('redeemedAt', '>=', startOfNairobiDay(from))
    .where('redeemedAt', '<=', endOfNairobiDay(to))
    .select(['redeemedAt', 'dealId', 'vouchers.headline', 'deals.ref', 'vouchers.price', 'code'])
    .select(['redeemedBy as by', 'staff.name as staff', 'redeemedDevice as device'])
    .$narrowType<{ redeemedAt: Date }>()
    .orderBy('redeemedAt')
    .orderBy('vouchers.id')
    .limit(MAX_REDEMPTIONS + 1)
    .execute();
  if (rows.length > MAX_REDEMPTIONS) {
    throw new DomainError('too-large', 'too-many-redemptions', (say) =>
      say.figures.tooManyRedemptions(formatNumber(MAX_REDEMPTIONS)),
    );
  }
  return rows.map((row): Redemption => ({
    ...row,
    redeemedAt: row.redeemedAt.toISOString(),
    code: row.by === 'device' || row.by === 'key' ? row.code : null,
  }));
}

export function figuresRoutes(route: Route, { store }: Pick<Services, 'store'>) {
  route(getPartnerStats, ({ actor, query }) =>
    findStats(store, actor.businessId, readPeriod(store, query)),
  );

  route(listPartnerRedemptions, async ({ actor, query }) => ({
    redemptions: await findRedemptions(store, actor.businessId, readPeriod(store, query)),
  }));
}
