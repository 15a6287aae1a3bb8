import { isWellFormedCode, readCode } from '@synchronia/domain';
import type { Staff } from '../../../platform/actor';
import { notFound, type Words } from '../../../platform/errors';
import type { Services } from '../../../platform/services';
import { attemptsAt } from '../../accounts';
import { voucherViews } from '../vouchers/voucher-views';

/** Unknown codes in a quarter of an hour. Known ones are not counted, however many there are. */
export const MISSES_ALLOWED = { device: 30, business: 100 };

const tooManyMisses = (say: Words, waitMs: number) =>
  say.till.tooManyMisses(Math.ceil(waitMs / 60_000));

/**
 * Another business's code is as unknown as one that was made up. Past the limit a right code is
 * refused too, or the answer would still tell a guesser which is which.
 */
export async function findByCode(
  { store, settings }: Pick<Services, 'store' | 'settings'>,
  { businessId, deviceId = 'key' }: Staff,
  typed: string,
) {
  const code = readCode(typed);
  const voucher = await voucherViews(store).findByCode(businessId, code);
  if (settings.rateLimit && (voucher || isWellFormedCode(code))) {
    // The device first: once it is stopped, it uses up nothing of what the other tills have.
    for (const [subject, allowed] of [
      [`${businessId} ${deviceId}`, MISSES_ALLOWED.device],
      [businessId, MISSES_ALLOWED.business],
    ] as const) {
      const misses = attemptsAt(store, 'voucher-guess', subject);
      if (!voucher || (await misses.soFar()) > allowed) await misses.count(tooManyMisses, allowed);
    }
  }
  if (!voucher) throw notFound((say) => say.groups.voucherNotFound);
  return voucher;
}
