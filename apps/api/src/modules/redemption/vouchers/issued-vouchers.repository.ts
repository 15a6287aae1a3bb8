import { randomInt } from 'node:crypto';
import { CODE_ALPHABET, CODE_LENGTH } from '@synchronia/domain';
import type { Store } from '../../../platform/database/store';

const LIFETIME_MS = 7 * 86_400_000;

interface NewVoucher {
  dealId: string;
  groupId: string | null;
  userId: string;
  headline: string;
  price: number;
}

const randomCode = () =>
  Array.from({ length: CODE_LENGTH }, () => CODE_ALPHABET[randomInt(CODE_ALPHABET.length)]).join(
    '',
  );

/** Vouchers as they are stored. Use it only during a deal's turn. */
export function issuedVouchersRepository({ db, clock }: Store) {
  /** False when it was no longer active. */
  async function close(id: string, status: 'redeemed' | 'cancelled', redeemKey?: string) {
    const closed = await db
      .updateTable('vouchers')
      .set({ status, redeemKey, redeemedAt: status === 'redeemed' ? clock() : null })
      .where('id', '=', id)
      .where('status', '=', 'active')
      .returning('id')
      .execute();
    return closed.length > 0;
  }

  /** `notAfter` is the last instant of the deal, as the shopper was offered it. */
  async function issue(
    voucher: NewVoucher,
    notAfter: Date | null,
  ): Promise<{ id: string; code: string }> {
    const issued = await db
      .insertInto('vouchers')
      .values({
        ...voucher,
        code: randomCode(),
        createdAt: clock(),
        endsAt: new Date(Math.min(+clock() + LIFETIME_MS, +(notAfter ?? Infinity))),
      })
      .onConflict((conflict) => conflict.column('code').doNothing())
      .returning(['id', 'code'])
      .executeTakeFirst();
    return issued ?? issue(voucher, notAfter);
  }

  return { issue, close };
}
