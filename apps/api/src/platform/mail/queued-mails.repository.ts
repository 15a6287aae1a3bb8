import { type Insertable, type Selectable, sql } from 'kysely';
import type { Store } from '../database/store';
import type { Tables } from '../../schema/tables';

type Columns = Tables['queuedMails'];
export type QueuedMail = Selectable<Columns> & { to: string };

export function queuedMailsRepository({ db, clock }: Store) {
  return {
    add: (mail: Insertable<Columns>) =>
      db.insertInto('queuedMails').values(mail).returning('id').executeTakeFirstOrThrow(),

    /** Takes one due mail, and puts its next try off by 1, 2, 4, and from then on 8 minutes. */
    async claim(): Promise<QueuedMail | undefined> {
      const { rows } = await sql<QueuedMail>`
        update queued_mails as mail
        set attempts = attempts + 1,
          due_at = ${clock()}::timestamptz + interval '1 minute' * 2 ^ least(attempts, 3)
        where id = (
          select id from queued_mails where due_at <= ${clock()} order by due_at limit 1
          for update skip locked)
        returning mail.*,
          coalesce(recipient, (select email from users where id = mail.user_id)) as to`.execute(db);
      return rows[0];
    },

    putOff: (id: string, dueAt: Date) =>
      db.updateTable('queuedMails').set({ dueAt }).where('id', '=', id).execute(),

    async remove(id: string) {
      await db.deleteFrom('queuedMails').where('id', '=', id).execute();
    },

    addForUsers: (mails: { userId: string; subject: string; text: string }[]) =>
      sql`
        insert into queued_mails (user_id, subject, text, due_at)
        select *, ${clock()}::timestamptz from jsonb_to_recordset(${JSON.stringify(mails)}::jsonb)
          as mail ("userId" text, subject text, text text)`.execute(db),

    /** By user. It leaves out the demo's users, whose addresses are not real. */
    async findLanguages(userIds: string[]) {
      const users = await db
        .selectFrom('users')
        .select(['id', 'language'])
        .where(sql<boolean>`id = any(${userIds}::text[])`)
        .where('isDemo', '=', false)
        .execute();
      return new Map(users.map(({ id, language }) => [id, language]));
    },
  };
}
