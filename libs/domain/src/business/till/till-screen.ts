import type { TillVoucher } from '../../till/till.schemas';

/** What the till says. `done` is this till's own redemption, and `used` any other. */
export type Verdict =
  | 'checking'
  | 'valid'
  | 'done'
  | 'used'
  | 'expired'
  | 'cancelled'
  | 'not-today'
  | 'not-now'
  | 'not-yours'
  | 'not-a-voucher'
  | 'no-connection'
  | 'unsure'
  | 'refused';

/** A voucher as the server last told of it. */
export interface ShownVoucher {
  voucher: TillVoucher;
  /** By this device's clock, which may be wrong but runs at the right speed. */
  undoUntilMs: number;
}

/** All that the till shows of one code. */
export interface TillScreen {
  verdict: Verdict;
  /** Empty for a QR code that is no voucher. */
  code: string;
  shown?: ShownVoucher;
  /** The step that got no answer, while the verdict is `unsure`. */
  doubt?: 'redeem' | 'undo';
  note?: 'undone' | 'notRedeemed' | 'notUndone';
  /** In the server's words. */
  refusal?: string;
  isBusy?: boolean;
}

function verdictOf({ status, redemption, isWithinHours, isValidToday }: TillVoucher): Verdict {
  if (status === 'redeemed') return redemption?.isOwnCall ? 'done' : 'used';
  if (status !== 'active') return status;
  if (isWithinHours) return 'valid';
  return isValidToday ? 'not-now' : 'not-today';
}

/** Only the server's answer decides: never this device's clock, and never an earlier answer. */
export function screenFor(voucher: TillVoucher, serverNow = voucher.redeemedAt): TillScreen {
  const undoMs = Date.parse(voucher.redemption?.undoUntil ?? '') - Date.parse(serverNow ?? '');
  const shown = { voucher, undoUntilMs: Date.now() + (undoMs || 0) };
  return { verdict: verdictOf(voucher), code: voucher.code, shown };
}
