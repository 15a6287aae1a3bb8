import { sql } from 'kysely';
import type { Store } from '../../../platform/database/store';
import { hashOf } from './identity';

export const ATTEMPTS_ALLOWED = 10;
const WINDOW_MS = 15 * 60_000;

type Attempt = 'sign-in' | 'password-check' | 'reset-mail' | 'confirmation-mail';

/** Counts attempts by a subject, such as an email. Counts are rows, so that replicas share them. */
export function attemptsRepository({ db, clock }: Store) {
  const keyOf = (kind: Attempt, subject: string) => hashOf(`${kind} ${subject}`);

  return {
    /** Counts one more. Resolves to how many the window now holds, and how long it lasts. */
    async count(kind: Attempt, subject: string) {
      const now = clock();
      const isOver = sql`attempt_counts.resets_at <= ${now}`;
      const { attempts, resetsAt } = await db
        .insertInto('attemptCounts')
        .values({ key: keyOf(kind, subject), attempts: 1, resetsAt: new Date(+now + WINDOW_MS) })
        .onConflict((conflict) =>
          conflict.column('key').doUpdateSet({
            attempts: sql`case when ${isOver} then 1 else attempt_counts.attempts + 1 end`,
            resetsAt: sql`case when ${isOver} then excluded.resets_at else attempt_counts.resets_at end`,
          }),
        )
        .returning(['attempts', 'resetsAt'])
        .executeTakeFirstOrThrow();
      return { attempts, waitMs: +resetsAt - +now };
    },

    async soFar(kind: Attempt, subject: string) {
      const row = await db
        .selectFrom('attemptCounts')
        .select('attempts')
        .where('key', '=', keyOf(kind, subject))
        .where('resetsAt', '>', clock())
        .executeTakeFirst();
      return row?.attempts ?? 0;
    },

    async forgive(kind: Attempt, subject: string) {
      await db.deleteFrom('attemptCounts').where('key', '=', keyOf(kind, subject)).execute();
    },
  };
}
