import type { Failure } from '../../contracts/failure';
import type { TillVoucher } from '../../till/till.schemas';
import { isWellFormedCode, readCode } from '../../vouchers/voucher-code';
import type { openAttempts } from './open-attempts';
import { screenFor, type ShownVoucher, type TillScreen } from './till-screen';

/** With neither part, no answer came. */
export interface Reply {
  voucher?: TillVoucher;
  checkedAt?: string;
  refusal?: Failure;
}

export interface TillCalls {
  /** `isPatient` waits as long as any read may, so that a slow line gets through in the end. */
  check(code: string, redeemKey: string | undefined, isPatient: boolean): Promise<Reply>;
  redeem(code: string, key: string, anyway: boolean): Promise<Reply>;
  undo(code: string, redeemedAt: string): Promise<Reply>;
}

interface TillState {
  /** Null while it waits for a code. */
  screen: TillScreen | null;
  /** This till's latest redemption, unless that was undone. */
  last: ShownVoucher | null;
}

/** A code that stays in front of the camera is read once. It must be away for this long. */
const OUT_OF_SIGHT_MS = 1500;

const ABOUT_THE_VOUCHER = [
  'already-redeemed',
  'voucher-closed',
  'outside-hours',
  'redemption-undone',
  'too-late',
];

const isVerdict = (refusal?: Failure) => ABOUT_THE_VOUCHER.includes(refusal?.code ?? '');

/**
 * A write is sent twice if need be, which is safe. Once one has gone unanswered, only a verdict on
 * the voucher itself settles it: being refused for another cause says nothing of the first.
 */
async function insist(send: () => Promise<Reply>): Promise<Reply> {
  const first = await send();
  if (first.voucher || first.refusal) return first;
  const second = await send();
  return second.voucher || isVerdict(second.refusal) ? second : {};
}

/** The till's steps, apart from any screen. */
export function createTill(calls: TillCalls, attempts: ReturnType<typeof openAttempts>) {
  let state: TillState = { screen: null, last: null };
  const listeners = new Set<() => void>();
  let latestStep = 0;
  let inSight = { text: '', atMs: 0 };

  function set(change: Partial<TillState>) {
    state = { ...state, ...change };
    listeners.forEach((listener) => listener());
  }

  /** Gives the way to show the step's outcome, which does nothing once another step has begun. */
  function begin(screen: TillScreen | null) {
    const step = ++latestStep;
    set({ screen });
    return (outcome: TillScreen) => {
      if (step !== latestStep) return;
      const { verdict, code, shown } = outcome;
      if (verdict === 'done' || verdict === 'used') void attempts.end(code);
      const isLastUndone = code === state.last?.voucher.code && shown && !shown.voucher.redeemedAt;
      const last = verdict === 'done' ? shown : !isLastUndone && state.last;
      set({ screen: outcome, last: last || null });
    };
  }

  /** Asks what has become of the voucher. It changes nothing, so it never redeems one behind a cashier's back. */
  async function look({ verdict, code, doubt }: TillScreen): Promise<TillScreen> {
    const isPatient = verdict !== 'checking';
    const { voucher, checkedAt, refusal } = await calls.check(
      code,
      attempts.keyOf(code),
      isPatient,
    );
    if (voucher && doubt === 'undo')
      return {
        ...screenFor(voucher, checkedAt),
        note: voucher.redeemedAt ? 'notUndone' : 'undone',
      };
    if (voucher) {
      const note = doubt && voucher.status === 'active' ? 'notRedeemed' : undefined;
      return { ...screenFor(voucher, checkedAt), note };
    }
    if (refusal?.code === 'not-found') return { verdict: 'not-yours', code };
    if (doubt) return { verdict: 'unsure', code, doubt };
    if (refusal) return { verdict: 'refused', code, refusal: refusal.message };
    return { verdict: 'no-connection', code };
  }

  /** The voucher as it now is, which says more than the refusal. Failing that, the refusal. */
  async function explain(code: string, refusal: Failure): Promise<TillScreen> {
    const found = isVerdict(refusal) ? await look({ verdict: 'checking', code }) : undefined;
    return found?.shown ? found : { verdict: 'refused', code, refusal: refusal.message };
  }

  async function open(screen: TillScreen) {
    const show = begin(screen);
    show(await look(screen));
  }

  function check(text: string) {
    const code = readCode(text);
    inSight = { text: code, atMs: Date.now() };
    if (isWellFormedCode(code)) void open({ verdict: 'checking', code });
    else begin({ verdict: 'not-a-voucher', code: '' });
  }

  async function redeem() {
    const { screen } = state;
    if (screen?.shown?.voucher.status !== 'active' || screen.isBusy) return;
    const { code, verdict } = screen;
    const show = begin({ ...screen, isBusy: true });
    const wasInDoubt = attempts.keyOf(code) !== undefined;
    const key = await attempts.begin(code);
    const { voucher, refusal } = await insist(() => calls.redeem(code, key, verdict !== 'valid'));
    if (voucher) {
      const done = screenFor(voucher);
      // The cashier may have moved on. It then shows as the last one, and its code as used.
      if (state.screen?.code !== code) {
        set({ last: done.shown });
        await attempts.end(code);
      }
      return show(done);
    }
    if (!refusal || (wasInDoubt && !isVerdict(refusal)))
      return show({ verdict: 'unsure', code, doubt: 'redeem' });
    await attempts.end(code);
    const note = refusal.code === 'redemption-undone' ? 'undone' : undefined;
    show({ ...(await explain(code, refusal)), note });
  }

  async function undo(shown: ShownVoucher) {
    const { code, redeemedAt } = shown.voucher;
    if (!redeemedAt || state.screen?.isBusy) return;
    const show = begin({ verdict: screenFor(shown.voucher).verdict, code, shown, isBusy: true });
    const { voucher, refusal } = await insist(() => calls.undo(code, redeemedAt));
    if (voucher) return show({ ...screenFor(voucher), note: 'undone' });
    if (!refusal) return show({ verdict: 'unsure', code, doubt: 'undo' });
    show({ ...(await explain(code, refusal)), note: 'notUndone', refusal: refusal.message });
  }

  return {
    getState: () => state,
    subscribe(listener: () => void) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },

    /** Comes back to a redemption whose answer a reload cut off. */
    async resume() {
      const code = await attempts.restore();
      if (code && !state.screen) await open({ verdict: 'checking', code, doubt: 'redeem' });
    },

    /** Asks again, quietly, while the screen is waiting for a connection. */
    async keepAsking() {
      const { screen } = state;
      if (screen && !screen.isBusy) await open(screen);
    },

    actions: {
      check,
      redeem,
      undo,

      /** For each frame in which the camera reads something. */
      scan(text: string) {
        if (state.screen) return;
        const isStillThere = Date.now() - inSight.atMs < OUT_OF_SIGHT_MS;
        if (readCode(text) === inSight.text && isStillThere) inSight.atMs = Date.now();
        else check(text);
      },

      checkAgain: () => void (state.screen && open({ ...state.screen, isBusy: true })),

      close() {
        inSight.atMs = Date.now();
        void attempts.leaveScreen();
        begin(null);
      },
    },
  };
}
