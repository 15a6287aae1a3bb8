import { createHash } from 'node:crypto';
import { sql } from 'kysely';
import type { Store } from '../../database/store';
import { tooManyRequests } from '../../http/api-error';

const ATTEMPTS_ALLOWED = 10;
const WINDOW_MS = 15 * 60_000;

type Attempt = 'sign-in' | 'reset-mail' | 'confirmation-mail';

/** Limits attempts for each email. Counts are rows, so that every replica sees the same ones. */
export function attemptsRepository({ db, clock }: Store) {
  const keyOf = (kind: Attempt, email: string) =>
    createHash('sha256').update(`${kind} ${email}`).digest('base64url');

  return {
    /** Counts an attempt, and refuses it when it is one too many. */
    async count(kind: Attempt, email: string) {
      const now = clock();
      const isOver = sql`attempt_counts.resets_at <= ${now}`;
      const { attempts, resetsAt } = await db
        .insertInto('attemptCounts')
        .values({ key: keyOf(kind, email), attempts: 1, resetsAt: new Date(+now + WINDOW_MS) })
        .onConflict((conflict) =>
          conflict.column('key').doUpdateSet({
            attempts: sql`case when ${isOver} then 1 else attempt_counts.attempts + 1 end`,
            resetsAt: sql`case when ${isOver} then excluded.resets_at else attempt_counts.resets_at end`,
          }),
        )
        .returning(['attempts', 'resetsAt'])
        .executeTakeFirstOrThrow();
      if (attempts > ATTEMPTS_ALLOWED) throw tooManyRequests(+resetsAt - +now);
    },

    async forgive(kind: Attempt, email: string) {
      await db.deleteFrom('attemptCounts').where('key', '=', keyOf(kind, email)).execute();
    },
  };
}
