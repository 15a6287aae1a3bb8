import { randomUUID } from 'node:crypto';
import { checkPartnerVoucher, claimVoucher, redeemPartnerVoucher } from '@synchronia/domain';
import type { ApiClient } from '@synchronia/testing';
import type { Random } from '../../rig/seeded-random';
import type { Ledger } from './find-faults';
import { mustRepeat } from './must-repeat';

interface Purchase {
  dealId: string;
  code?: string;
  isChecked?: boolean;
  /** The `Idempotency-Key` of each redemption that has yet to be answered. */
  keys: Set<string>;
}

/**
 * Gives each shopper a way to claim a voucher, which the till checks and then redeems twice at once,
 * under two keys. A purchase that was cut short goes on from where it stopped.
 */
export function tillWrites({ call }: ApiClient, ledger: Ledger, tillToken: string) {
  return (token: string, random: Random) => {
    let waiting: Purchase | undefined;

    async function redeem(code: string, key: string, keys: Set<string>) {
      const request = { params: { code }, idempotencyKey: key };
      const reply = await call(redeemPartnerVoucher, request, tillToken);
      if (!mustRepeat(reply, random)) keys.delete(key);
      if (reply.outcome === '409 already-redeemed') ledger.refusals.add(`${code} ${key}`);
      if (reply.answer) {
        const redeemedMs = Date.parse(reply.answer.voucher.redeemedAt ?? '');
        ledger.redemptions.add(`${code} ${key} ${redeemedMs}`);
      }
      return reply.outcome;
    }

    async function carryOn(purchase: Purchase): Promise<{ outcome: string }> {
      const { dealId, keys } = purchase;
      waiting = purchase;
      if (!purchase.code) {
        const claimed = await call(claimVoucher, { params: { dealId } }, token);
        if (!claimed.answer) return claimed;
        purchase.code = claimed.answer.voucher.code;
        ledger.claims.add(purchase.code);
      }
      const { code } = purchase;
      if (!purchase.isChecked) {
        const checked = await call(checkPartnerVoucher, { params: { code } }, tillToken);
        if (!checked.answer) return checked;
        purchase.isChecked = true;
      }
      const outcomes = await Promise.all([...keys].map((key) => redeem(code, key, keys)));
      if (!keys.size) waiting = undefined;
      return { outcome: outcomes.includes('200') ? '200' : outcomes.join() };
    }

    return {
      buy: (dealId: string) =>
        carryOn(waiting ?? { dealId, keys: new Set([randomUUID(), randomUUID()]) }),
      settle: async () => waiting && carryOn(waiting),
    };
  };
}
