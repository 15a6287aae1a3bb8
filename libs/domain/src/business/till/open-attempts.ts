import { newIdempotencyKey } from '../../client/api/send';
import type { KeyValueStorage } from '../../client/platform';

/** A tap on Redeem whose outcome the cashier has not seen. */
interface Attempt {
  code: string;
  key: string;
  atMs: number;
  /** The cashier has not moved on, so a reload comes back to it. */
  isOnScreen: boolean;
}

// After this the shopper has left, and one who brings that code again is told it is used.
const KEPT_MS = 10 * 60_000;

const isFresh = (attempt: Partial<Attempt> | null): attempt is Attempt =>
  typeof attempt?.code === 'string' &&
  typeof attempt.key === 'string' &&
  Math.abs(Date.now() - Number(attempt.atMs)) < KEPT_MS;

/** The keys of those taps. They are stored before a call leaves, and kept in memory if storage fails. */
export function openAttempts(storage: KeyValueStorage, businessId: string) {
  const name = `tillAttempts ${businessId}`;
  let attempts: Attempt[] = [];

  async function save(next: Attempt[]) {
    attempts = next.filter(isFresh);
    try {
      await (attempts.length
        ? storage.setItem(name, JSON.stringify(attempts))
        : storage.removeItem(name));
    } catch (error) {
      console.warn('Could not store the till’s open attempts', error);
    }
  }

  const others = (code: string) => attempts.filter((attempt) => attempt.code !== code);
  const keyOf = (code: string) => attempts.filter(isFresh).find((it) => it.code === code)?.key;

  return {
    keyOf,

    /** Resolves to the code that was on the screen, if one was. */
    async restore() {
      try {
        const stored: unknown = JSON.parse((await storage.getItem(name)) ?? '[]');
        if (Array.isArray(stored) && !attempts.length) attempts = stored.filter(isFresh);
      } catch {
        // Blocked or corrupt storage holds nothing.
      }
      return attempts.find(({ isOnScreen }) => isOnScreen)?.code;
    },

    /** Resolves to the key, which is the same for every tap until one is answered. */
    async begin(code: string) {
      const key = keyOf(code) ?? newIdempotencyKey();
      await save([...others(code), { code, key, atMs: Date.now(), isOnScreen: true }]);
      return key;
    },

    end: (code: string) => save(others(code)),

    leaveScreen: () => save(attempts.map((attempt) => ({ ...attempt, isOnScreen: false }))),
  };
}
