import { useEffect, useMemo, useState, useSyncExternalStore } from 'react';
import { READ_TIMEOUT_MS, startDeadline } from '../../client/api/send';
import { toFailure } from '../../contracts/failure';
import {
  checkPartnerVoucher,
  redeemPartnerVoucher,
  undoPartnerRedemption,
} from '../../till/till.contract';
import {
  CODE_ALPHABET,
  CODE_LENGTH,
  isWellFormedCode,
  readCode,
} from '../../vouchers/voucher-code';
import { useStaff } from '../session';
import { useBusinessMessages, useCall, usePlatform } from '../store-hooks';
import { createTill, type Reply, type TillCalls } from './create-till';
import { openAttempts } from './open-attempts';
import type { ShownVoucher } from './till-screen';

/** A queue is waiting, so the till gives up on an answer sooner than other screens do. */
const WAIT_MS = 4000;
const ASK_AGAIN_MS = 2000;

/** A server or a proxy that failed has given no verdict, and may still have done the work. */
async function replyOf(send: (options: { signal: AbortSignal }) => Promise<Reply>, ms = WAIT_MS) {
  const deadline = startDeadline(ms);
  try {
    return await send({ signal: deadline.signal });
  } catch (error) {
    const refusal = toFailure(error);
    return (refusal.status ?? 500) < 500 ? { refusal } : {};
  } finally {
    deadline.stop();
  }
}

const callsBy = (call: ReturnType<typeof useCall>): TillCalls => ({
  check: (code, redeemKey, isPatient) =>
    replyOf(
      (options) => call(checkPartnerVoucher, { params: { code }, query: { redeemKey } }, options),
      isPatient ? READ_TIMEOUT_MS : WAIT_MS,
    ),
  redeem: (code, idempotencyKey, anyway) =>
    replyOf((options) =>
      call(redeemPartnerVoucher, { params: { code }, body: { anyway }, idempotencyKey }, options),
    ),
  undo: (code, redeemedAt) =>
    replyOf((options) =>
      call(undoPartnerRedemption, { params: { code }, body: { redeemedAt } }, options),
    ),
});

function eachTick(onTick: () => void) {
  const timer = setInterval(onTick, 250);
  return () => clearInterval(timer);
}

/** The time left to undo a redemption, such as `1:05`. Empty once there is none. */
export function useUndoTimeLeft({ undoUntilMs }: ShownVoucher) {
  const seconds = useSyncExternalStore(eachTick, () =>
    Math.max(0, Math.ceil((undoUntilMs - Date.now()) / 1000)),
  );
  return seconds ? `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}` : '';
}

/** The till of the business that is open: what its screen says, and each step that a cashier can take. */
export function useTill() {
  const call = useCall();
  const { storage } = usePlatform();
  const { businessId } = useStaff();
  const till = useMemo(
    () => createTill(callsBy(call), openAttempts(storage, businessId)),
    [call, storage, businessId],
  );
  const { screen, last } = useSyncExternalStore(till.subscribe, till.getState);
  const canUndoLast = useSyncExternalStore(eachTick, () => (last?.undoUntilMs ?? 0) > Date.now());

  useEffect(() => void till.resume(), [till]);

  useEffect(() => {
    if (screen?.verdict !== 'no-connection' && screen?.verdict !== 'unsure') return;
    const timer = setTimeout(() => void till.keepAsking(), ASK_AGAIN_MS);
    return () => clearTimeout(timer);
  }, [till, screen]);

  return { ...till.actions, screen, last: canUndoLast ? last : null };
}

/** What `useTill` gives. */
export type Till = ReturnType<typeof useTill>;

/** A code as it is typed. Its last character checks it, and it stays until a voucher has been found. */
export function useCodeEntry({ screen, check }: Till) {
  const text = useBusinessMessages().till;
  const [entry, setEntry] = useState({ typed: '', isSubmitted: false });
  if (screen?.shown && entry.typed) setEntry({ typed: '', isSubmitted: false });

  const { typed, isSubmitted } = entry;
  const code = readCode(typed);
  const stray = Array.from(code).find((sign) => !CODE_ALPHABET.includes(sign));
  const isWrongLength = code.length > CODE_LENGTH || (isSubmitted && code.length < CODE_LENGTH);

  return {
    typed,
    fault: stray ? text.wrongSign(stray) : isWrongLength ? text.wrongLength : undefined,
    type(next: string) {
      setEntry({ typed: next, isSubmitted: false });
      if (isWellFormedCode(readCode(next))) check(next);
    },
    submit() {
      // A hand scanner's Enter comes after its last character has already asked.
      if (screen) return;
      if (isWellFormedCode(code)) check(code);
      else setEntry({ typed, isSubmitted: true });
    },
  };
}
