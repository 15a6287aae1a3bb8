import { randomInt } from 'node:crypto';
import { CODE_ALPHABET, CODE_LENGTH } from '@synchronia/domain';
import type { Updateable } from 'kysely';
import { assertIsOwn, type Shopper, type Staff } from '../../../platform/actor';
import type { Store, Tables } from '../../../platform/database/store';
import { takeDealTurn } from '../deal-turn';
import { findStanding, refusal, refuseIf, whyNotAt, whyNoVoucher } from '../taking-rules';
import { type VoucherRow, voucherViews } from './voucher-views';

const LIFETIME_MS = 7 * 86_400_000;

/** Resolves to the voucher's id. Asking again gives the same unused one. */
export const claim = (outer: Store, actor: Shopper, dealId: string, expectedPrice?: number) =>
  takeDealTurn(outer, dealId, async (store, deal) => {
    const standing = await findStanding(store, dealId, actor.id);
    refuseIf(whyNoVoucher(deal, standing));
    if (standing.unusedVoucherId) return standing.unusedVoucherId;
    const { headline, price, endsAt } = deal;
    refuseIf(whyNotAt(price, expectedPrice));
    return (await issueVoucher(store, { dealId, userId: actor.id, headline, price }, endsAt)).id;
  });

export async function requireOwnVoucher(store: Store, actor: Shopper, id: string) {
  const voucher = await voucherViews(store).require(id);
  assertIsOwn(actor.id, voucher.userId ?? '');
  return voucher;
}

export const checkVoucher = (store: Store, actor: Staff, code: string) =>
  voucherViews(store).requireByCode(actor.businessId, code);

export const redeemOwn = async (
  store: Store,
  actor: Shopper,
  id: string,
  idempotencyKey?: string,
) =>
  redeem(
    store,
    await requireOwnVoucher(store, actor, id),
    idempotencyKey && `holder ${idempotencyKey}`,
  );

export const redeemByCode = async (
  store: Store,
  actor: Staff,
  code: string,
  idempotencyKey?: string,
) =>
  redeem(
    store,
    await checkVoucher(store, actor, code),
    idempotencyKey && `business ${idempotencyKey}`,
  );

/** A repeat with the same key succeeds again. */
const redeem = (outer: Store, { id, dealId }: VoucherRow, redeemKey: string | undefined) =>
  takeDealTurn(outer, dealId, async (store) => {
    const wasActive = await close(store, id, {
      status: 'redeemed',
      redeemedAt: store.clock(),
      redeemKey,
    });
    const voucher = await voucherViews(store).require(id);
    if (wasActive || voucher.redeemKey === redeemKey) return voucher;
    throw refusal(voucher.redeemedAt ? 'already-redeemed' : 'voucher-closed');
  });

export async function giveBack(outer: Store, actor: Shopper, id: string) {
  const { dealId } = await requireOwnVoucher(outer, actor, id);
  return takeDealTurn(outer, dealId, async (store) => {
    await close(store, id, { status: 'cancelled' });
    const voucher = await voucherViews(store).require(id);
    if (voucher.redeemedAt) throw refusal('already-redeemed');
    return voucher;
  });
}

/** False when it was no longer active. */
async function close({ db }: Store, id: string, outcome: Updateable<Tables['vouchers']>) {
  const { numUpdatedRows } = await db
    .updateTable('vouchers')
    .set(outcome)
    .where('id', '=', id)
    .where('status', '=', 'active')
    .executeTakeFirstOrThrow();
  return numUpdatedRows > 0;
}

/** Only during the deal's turn. `notAfter` is its last instant, as the shopper was offered it. */
export async function issueVoucher(
  store: Store,
  voucher: { dealId: string; groupId?: string; userId: string; headline: string; price: number },
  notAfter: Date | null,
): Promise<{ id: string; code: string }> {
  const now = store.clock();
  const code = Array.from(
    { length: CODE_LENGTH },
    () => CODE_ALPHABET[randomInt(CODE_ALPHABET.length)],
  ).join('');
  const issued = await store.db
    .insertInto('vouchers')
    .values({
      ...voucher,
      code,
      createdAt: now,
      endsAt: new Date(Math.min(+now + LIFETIME_MS, +(notAfter ?? Infinity))),
    })
    .onConflict((conflict) => conflict.column('code').doNothing())
    .returning(['id', 'code'])
    .executeTakeFirst();
  return issued ?? issueVoucher(store, voucher, notAfter);
}
