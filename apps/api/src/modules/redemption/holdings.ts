import { sql } from 'kysely';
import type { Store } from '../../platform/database/store';
import { unitsHeld, voucherStatus } from './lapse-conditions';

// Each is SQL about a row of `deals`, for the business that offers it.

export const usableVouchers = (store: Store) => sql<number>`(
  select count(*) from vouchers
  where deal_id = deals.id and status = 'active' and ${voucherStatus(store)} = 'active')`;

/** What counts against its stock, or would if it had one. */
export const stockTaken = (store: Store) => sql<number>`(${usableVouchers(store)}
  + (select count(*) from vouchers where deal_id = deals.id and status = 'redeemed')
  + ${unitsHeld(store)})`;
