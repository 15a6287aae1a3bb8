import type { Logger } from 'pino';
import { sql } from 'kysely';
import type { Store } from '../database/store';
import { inLanguage } from '../features/language/spoken-language';
import type { Mail, Mailer } from './mailer';

const MAX_ATTEMPTS = 12;

/** Pass the store of the transaction that causes the mail. `word` runs in the user's language. */
export async function queueMail(
  { db, clock }: Store,
  userId: string,
  word: () => Pick<Mail, 'subject' | 'text'>,
) {
  const user = await db
    .selectFrom('users')
    .select(['language', 'isDemo'])
    .where('id', '=', userId)
    .executeTakeFirstOrThrow();
  // A demo user's address is not real.
  if (user.isDemo) return;
  await db
    .insertInto('queuedMails')
    .values({ ...inLanguage(user.language, word), userId, dueAt: clock() })
    .execute();
}

/** Takes one due mail, and puts its next try off by a minute, then two, then four. */
async function claimMail({ db, clock }: Store) {
  const { rows } = await sql<Mail & { id: string; attempts: number }>`
    update queued_mails as mail
    set attempts = attempts + 1, due_at = ${clock()}::timestamptz + interval '1 minute' * 2 ^ attempts
    from users
    where users.id = mail.user_id and mail.id = (
      select id from queued_mails where due_at <= ${clock()} order by due_at limit 1
      for update skip locked)
    returning mail.id, users.email as to, subject, text, attempts`.execute(db);
  return rows[0];
}

/** Sends what is due, and stops at the first failure. Any number of servers may do this at once. */
export async function sendQueuedMail({
  store,
  mailer,
  log,
}: {
  store: Store;
  mailer: Mailer;
  log: Logger;
}) {
  for (let claimed = await claimMail(store); claimed; claimed = await claimMail(store)) {
    const { id, attempts, ...mail } = claimed;
    try {
      await mailer.send(mail);
    } catch (error) {
      log.error({ err: error }, `A mail was not sent, on try ${attempts} of ${MAX_ATTEMPTS}`);
      if (attempts < MAX_ATTEMPTS) return;
    }
    await store.db.deleteFrom('queuedMails').where('id', '=', id).execute();
  }
}
