import type { DecodedIdToken } from 'firebase-admin/auth';
import type { Clock } from '../../../platform/database/store';

const KEPT_MS = 5 * 60_000;

type Check = Promise<DecodedIdToken | undefined>;

/** Remembers for up to five minutes which tokens Firebase accepted, since asking it has a quota. */
export function tokenChecks(clock: Clock) {
  const accepted = new Map<string, { claims: DecodedIdToken; at: Date; lastSignIn: number }>();
  const lastSignIns = new Map<string, number>();
  const running = new Map<string, Check>();
  let emptiedAt = clock();

  async function checkAndKeep(token: string, check: () => Check) {
    const at = clock();
    const claims = await check().finally(() => running.delete(token));
    accepted.delete(token);
    if (!claims) return undefined;
    const lastSignIn = Math.max(claims.auth_time, lastSignIns.get(claims.uid) ?? 0);
    lastSignIns.set(claims.uid, lastSignIn);
    accepted.set(token, { claims, at, lastSignIn });
    return claims;
  }

  return {
    /** Calls that bring one token at the same time share one check. */
    run(token: string, check: () => Check) {
      if (!running.has(token)) running.set(token, checkAndKeep(token, check));
      return running.get(token);
    },

    recall(token: string) {
      const now = clock();
      if (+now - +emptiedAt >= KEPT_MS || now < emptiedAt) {
        accepted.clear();
        lastSignIns.clear();
        emptiedAt = now;
      }
      const known = accepted.get(token);
      if (!known || known.claims.exp * 1000 <= +now) return undefined;
      // A newer sign-in may have followed a reset, which Firebase does not tell us of.
      return known.lastSignIn === lastSignIns.get(known.claims.uid) ? known : undefined;
    },
  };
}
