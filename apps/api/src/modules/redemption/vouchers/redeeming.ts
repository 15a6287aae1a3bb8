import { isValidAt, validText } from '@synchronia/domain';
import type { Updateable } from 'kysely';
import { assertWorksAt, type Shopper, type Staff } from '../../../platform/actor';
import type { Store, Tables } from '../../../platform/database/store';
import { conflict } from '../../../platform/errors';
import { takeDealTurn } from '../deal-turn';
import { noteMeeting } from '../groups/meeting-times';
import { refusal } from '../taking-rules';
import { type VoucherRow, voucherViews } from './voucher-views';
import { requireOwnVoucher } from './vouchers';

const UNDO_MS = 2 * 60_000;

/** A holder's keys and a business's never meet. */
export const businessKey = (idempotencyKey?: string) =>
  idempotencyKey && `business ${idempotencyKey}`;

export const undoUntil = (redeemedAt: Date) => new Date(+redeemedAt + UNDO_MS);

export const redeemOwn = async (store: Store, actor: Shopper, id: string, key?: string) =>
  redeem(store, await requireOwnVoucher(store, actor, id), {
    redeemedBy: 'shopper',
    redeemKey: key && `holder ${key}`,
  });

export function redeemAtTill(
  store: Store,
  actor: Staff,
  voucher: VoucherRow,
  { idempotencyKey, anyway }: { idempotencyKey?: string; anyway?: boolean },
) {
  assertWorksAt(actor, voucher.businessId);
  const redemption = {
    redeemedBy: actor.role === 'key' ? 'key' : 'device',
    redeemKey: businessKey(idempotencyKey),
    redeemedStaffId: actor.staffId,
    redeemedDeviceId: actor.deviceId,
    redeemedDevice: actor.device,
  } as const;
  return redeem(store, voucher, redemption, anyway);
}

/** A repeat with the same key succeeds again, unless what it did has been undone. */
const redeem = (
  outer: Store,
  { id, dealId }: VoucherRow,
  redemption: Updateable<Tables['vouchers']>,
  isAnyTime = false,
) =>
  takeDealTurn(outer, dealId, async (store) => {
    const { redeemKey } = redemption;
    const now = store.clock();
    const voucher = await voucherViews(store).require(id);
    if (redeemKey && voucher.redeemKey === redeemKey) return voucher;
    if (voucher.status !== 'active')
      throw refusal(voucher.redeemedAt ? 'already-redeemed' : 'voucher-closed');
    if (redeemKey && voucher.undoneKeys.includes(redeemKey))
      throw conflict('redemption-undone', (say) => say.till.undone);
    if (!isAnyTime && !isValidAt(voucher.valid, now)) {
      throw conflict('outside-hours', (say) =>
        say.till.outsideHours(validText(voucher.valid, say.language)),
      );
    }
    if (voucher.groupId) await noteMeeting(store, voucher.groupId);
    return change(store, id, { ...redemption, status: 'redeemed', redeemedAt: now });
  });

/** Gives the holder their voucher back. `redeemedAt` names the redemption that is meant. */
export function undoRedemption(outer: Store, actor: Staff, found: VoucherRow, redeemedAt: string) {
  assertWorksAt(actor, found.businessId);
  return takeDealTurn(outer, found.dealId, async (store) => {
    const voucher = await voucherViews(store).require(found.id);
    const { id, redeemKey, undoneKeys } = voucher;
    if (!voucher.redeemedAt) return voucher;
    if (+voucher.redeemedAt !== Date.parse(redeemedAt))
      throw conflict('already-redeemed', (say) => say.till.redeemedAgain);
    if (undoUntil(voucher.redeemedAt) <= store.clock())
      throw conflict('too-late', (say) => say.till.tooLateToUndo);
    return change(store, id, {
      status: 'active',
      undoneAt: store.clock(),
      undoneKeys: redeemKey ? [...undoneKeys, redeemKey] : undoneKeys,
      redeemedAt: null,
      redeemKey: null,
      redeemedBy: null,
      redeemedStaffId: null,
      redeemedDeviceId: null,
      redeemedDevice: null,
    });
  });
}

async function change(store: Store, id: string, values: Updateable<Tables['vouchers']>) {
  await store.db.updateTable('vouchers').set(values).where('id', '=', id).execute();
  return voucherViews(store).require(id);
}
