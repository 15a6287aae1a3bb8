import { randomBytes } from 'node:crypto';
import { pathTo } from '@synchronia/domain';
import { sql } from 'kysely';
import { type Database, isAmong, lookUpByIndex, type Store } from '../../platform/database/store';
import { type Words, wordsFor } from '../../platform/errors';
import { queueMails } from '../../platform/mail/mail-queue';
import type { Mail } from '../../platform/mail/mailer';
import {
  type NotificationDetails,
  type NotificationKind,
  type Worded,
  wordNotification,
} from './kinds';
import { queuePushes } from './push/queue';

/** From this many on, a stale plan costs more than making a new one. */
const MANY_USERS = 50;

interface Notice<Kind extends NotificationKind> {
  userId: string;
  details: NotificationDetails[Kind];
  /** What it is about. It is deleted with that. */
  dealId?: string;
  updateId?: string;
  reviewId?: string;
  /** The person whom it names. A block between the two hides it. */
  personId?: string;
  /** What the person wrote, for a push to quote. The notification does not keep it. */
  said?: string;
  /** Also mails it, in the user's language. `link` leads to the notification's target. */
  mail?: {
    businessName: string;
    word(say: Words, notification: Worded & { link: string }): Pick<Mail, 'subject' | 'text'>;
  };
}

/**
 * The one way to tell users something. Pass the store of the transaction that causes it: their
 * sockets hear and their mail and pushes leave when that commits, and never if it does not.
 */
export async function notify<Kind extends NotificationKind>(
  store: Store,
  kind: Kind,
  given: Notice<Kind>[],
) {
  const { db, clock, publicUrl } = store;
  if (!given.length) return;
  const notices = given.map((notice) => ({ ...notice, id: randomBytes(10).toString('hex') }));
  if (notices.length >= MANY_USERS) await lookUpByIndex(db);
  const rows = notices.map(({ mail, said, ...row }) => row);
  // The lock passes over a user who is being deleted, whose foreign key would fail it for all.
  await sql`
    insert into notifications (id, user_id, kind, deal_id, update_id, review_id, target_user_id, details, created_at)
    select id, "userId", ${kind}, "dealId", "updateId", "reviewId", "personId", details, ${clock()}::timestamptz
    from jsonb_to_recordset(${JSON.stringify(rows)}::jsonb)
        as notice (id text, "userId" text, "dealId" text, "updateId" text, "reviewId" text, "personId" text, details jsonb),
      lateral (select from users where id = notice."userId" for key share) as account`.execute(db);
  await queuePushes(store, kind, notices);

  const languages = await findMailLanguages(
    db,
    notices.flatMap(({ userId, mail }) => (mail ? userId : [])),
  );
  const mails = notices.flatMap(({ id, userId, dealId = '', details, mail }) => {
    const language = languages.get(userId);
    if (!mail || !language) return [];
    const say = wordsFor(language);
    const worded = wordNotification(
      say,
      { kind, details },
      {
        notificationId: id,
        dealId,
        headline: '',
        businessId: '',
        said: '',
        personId: '',
        personName: '',
        businessName: mail.businessName,
      },
    );
    return { userId, ...mail.word(say, { ...worded, link: publicUrl + pathTo(worded.target) }) };
  });
  await queueMails(store, mails);
}

/** By user. It leaves out the demo's users, whose addresses are not real. */
async function findMailLanguages(db: Database, userIds: string[]) {
  const query = db
    .selectFrom('users')
    .select(['id', 'language'])
    .where(isAmong('id', userIds))
    .where('isDemo', '=', false);
  const users = userIds.length ? await query.execute() : [];
  return new Map(users.map(({ id, language }) => [id, language]));
}

export const welcome = (store: Store, { userId }: { userId: string }) =>
  notify(store, 'welcome', [{ userId, details: {} }]);

/** Takes back what these users have not read since a moment, so that one notice can say it all. */
export async function takeBackUnread<Kind extends NotificationKind>(
  { db }: Store,
  kind: Kind,
  userIds: string[],
  since: Date,
) {
  const { rows } = await sql<Notice<Kind> & { id: string }>`
    delete from notifications where id = any(array(
      select recent.id from unnest(${userIds}::text[]) as reader (id), lateral (
        select id from notifications
        where user_id = reader.id and created_at > ${since} and kind = ${kind} and not is_read
        offset 0) as recent))
    returning id, user_id, deal_id, details`.execute(db);
  return rows;
}

/** Takes back what these users have not read of one business's updates. */
export const takeBackUnreadUpdates = ({ db }: Store, businessId: string, userIds: string[]) =>
  sql`
    delete from notifications where id = any(array(
      select unread.id from unnest(${userIds}::text[]) as reader (id), lateral (
        select id, update_id from notifications
        where user_id = reader.id and update_id is not null and not is_read offset 0) as unread
      where (select business_id from business_updates where id = unread.update_id) = ${businessId}))`.execute(
    db,
  );

/** Takes back these users' notifications of one kind that have these details, read or not. */
export async function takeBack<Kind extends NotificationKind>(
  { db }: Store,
  kind: Kind,
  userIds: string[],
  details: Partial<NotificationDetails[Kind]>,
) {
  await db
    .deleteFrom('notifications')
    .where(isAmong('userId', userIds))
    .where('kind', '=', kind)
    .where(sql<boolean>`details @> ${JSON.stringify(details)}::jsonb`)
    .execute();
}
