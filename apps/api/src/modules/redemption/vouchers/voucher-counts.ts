import { sql } from 'kysely';

/** Columns for a query on `deals`: the vouchers ever given, and those of them that were used. */
export const voucherCounts = [
  sql<number>`(select count(*) from vouchers where deal_id = deals.id)`.as('claimed'),
  sql<number>`(select count(*) from vouchers where deal_id = deals.id and status = 'redeemed')`.as(
    'redeemed',
  ),
];
