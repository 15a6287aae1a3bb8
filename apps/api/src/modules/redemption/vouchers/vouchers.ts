import { randomInt } from 'node:crypto';
import { CODE_ALPHABET, CODE_LENGTH, voucherEndsAt } from '@synchronia/domain';
import { assertIsOwn, type Shopper } from '../../../platform/actor';
import type { Store } from '../../../platform/database/store';
import { announceGroup, membersOf, type OfferedDeal, takeDealTurn } from '../deal-turn';
import { findStanding, refusal, refuseIf, whyNotAt, whyNoVoucher } from '../taking-rules';
import { voucherViews } from './voucher-views';

/** What a voucher keeps of its deal, whatever becomes of that. */
type Promised = Pick<OfferedDeal, 'headline' | 'price' | 'conditions' | 'valid'>;

/** Resolves to the voucher's id. Asking again gives the same unused one. */
export const claim = (outer: Store, actor: Shopper, dealId: string, expectedPrice?: number) =>
  takeDealTurn(outer, dealId, async (store, deal) => {
    const standing = await findStanding(store, dealId, actor.id);
    refuseIf(whyNoVoucher(deal, standing));
    if (standing.unusedVoucherId) return standing.unusedVoucherId;
    const { headline, price, conditions, valid, endsAt } = deal;
    refuseIf(whyNotAt(price, expectedPrice));
    const voucher = { dealId, userId: actor.id, headline, price, conditions, valid };
    return (await issueVoucher(store, voucher, endsAt)).id;
  });

export async function requireOwnVoucher(store: Store, actor: Shopper, id: string) {
  const voucher = await voucherViews(store).require(id);
  assertIsOwn(actor.id, voucher.userId ?? '');
  return voucher;
}

export async function giveBack(outer: Store, actor: Shopper, id: string) {
  const { dealId, groupId } = await requireOwnVoucher(outer, actor, id);
  return takeDealTurn(outer, dealId, async (store) => {
    await store.db
      .updateTable('vouchers')
      .set({ status: 'cancelled' })
      .where('id', '=', id)
      .where('status', '=', 'active')
      .execute();
    const voucher = await voucherViews(store).require(id);
    if (voucher.redeemedAt) throw refusal('already-redeemed');
    if (groupId)
      await announceGroup(store, { id: groupId, dealId }, await membersOf(store, groupId));
    return voucher;
  });
}

const newCode = () =>
  Array.from({ length: CODE_LENGTH }, () => CODE_ALPHABET[randomInt(CODE_ALPHABET.length)]).join(
    '',
  );

/** Only during the deal's turn. `notAfter` is its last instant, as the shopper was offered it. It lasts at least until `notBefore`. */
export async function issueVoucher(
  store: Store,
  voucher: Promised & { dealId: string; groupId?: string; userId: string },
  notAfter: Date | null,
  notBefore: Date | null = null,
): Promise<{ id: string; code: string }> {
  const now = store.clock();
  const issued = await store.db
    .insertInto('vouchers')
    .values({
      ...voucher,
      code: newCode(),
      valid: JSON.stringify(voucher.valid),
      createdAt: now,
      endsAt: new Date(Math.max(+voucherEndsAt(voucher.valid, now, notAfter), Number(notBefore))),
    })
    .onConflict((conflict) => conflict.column('code').doNothing())
    .returning(['id', 'code'])
    .executeTakeFirst();
  return issued ?? issueVoucher(store, voucher, notAfter, notBefore);
}

type PastVoucher = Omit<Promised, 'valid'> &
  Record<'dealId' | 'userId', string> & { createdAt: Date; redeemedAt: Date | null };

/** An invented past, for deals with no stock and no hours. Nobody gets a second unused one of a deal. */
export function addDemoVouchers({ db, clock }: Store, vouchers: PastVoucher[]) {
  const rows = vouchers.map((voucher) => {
    const endsAt = voucherEndsAt([], voucher.createdAt, null);
    const status = voucher.redeemedAt ? 'redeemed' : endsAt > clock() ? 'active' : 'expired';
    const redeemedBy = voucher.redeemedAt && 'shopper';
    return { ...voucher, code: newCode(), endsAt, status, redeemedBy } as const;
  });
  return db
    .insertInto('vouchers')
    .values(rows)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}
