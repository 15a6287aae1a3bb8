import { sql } from 'kysely';
import type { Store } from '../../../platform/database/store';
import { tooManyRequests, type Words } from '../../../platform/errors';
import { hashOf } from './identity';

const WINDOW_MS = 15 * 60_000;

export const ATTEMPTS_ALLOWED = 10;

type Attempt =
  | 'sign-in'
  | 'password-check'
  | 'reset-mail'
  | 'confirmation-mail'
  | 'staff-mail'
  | 'staff-code'
  | 'voucher-guess'
  | 'application';

/** The attempts of one kind by one subject, such as an email. Counts are rows, so that replicas share them. */
export function attemptsAt({ db, clock }: Store, kind: Attempt, subject: string) {
  const key = hashOf(`${kind} ${subject}`);

  return {
    /** Counts one more, and refuses it if the window then holds too many. `wording` is told the wait. */
    async count(wording?: (say: Words, waitMs: number) => string, allowed = ATTEMPTS_ALLOWED) {
      const now = clock();
      const isOver = sql`attempt_counts.resets_at <= ${now}`;
      const { attempts, resetsAt } = await db
        .insertInto('attemptCounts')
        .values({ key, attempts: 1, resetsAt: new Date(+now + WINDOW_MS) })
        .onConflict((conflict) =>
          conflict.column('key').doUpdateSet({
            attempts: sql`case when ${isOver} then 1 else attempt_counts.attempts + 1 end`,
            resetsAt: sql`case when ${isOver} then excluded.resets_at else attempt_counts.resets_at end`,
          }),
        )
        .returning(['attempts', 'resetsAt'])
        .executeTakeFirstOrThrow();
      const waitMs = +resetsAt - +now;
      if (attempts > allowed)
        throw tooManyRequests(waitMs, wording && ((say) => wording(say, waitMs)));
    },

    async soFar() {
      const current = db
        .selectFrom('attemptCounts')
        .where('key', '=', key)
        .where('resetsAt', '>', clock());
      return (await current.select('attempts').executeTakeFirst())?.attempts ?? 0;
    },

    forgive: () => db.deleteFrom('attemptCounts').where('key', '=', key).execute(),
  };
}
