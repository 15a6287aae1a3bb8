import { type Selectable, sql } from 'kysely';
import type { Store, Tables } from '../database/store';
import { wake } from '../scheduler';
import type { Services } from '../services';
import { faultOf, type Mail } from './mailer';
import { keepTestMail } from './test-mail';
import { createCipheriv, createDecipheriv, hkdfSync, randomBytes } from 'node:crypto';
import { loadAuthSecret } from '../files/generated-value';
import type { Settings } from '../settings';

export type MailServices = Pick<Services, 'settings' | 'store' | 'mailer' | 'log'>;

/** The mail is deleted with this. */
type Owner = { userId: string } | { authUserId: string } | { contactMessageId: string };

const FIRST_RETRY_MS = 60_000;
const RENEW_MS = 15_000;
// Five days, for a mail that the server keeps putting off. One that waits for the server is kept.
const MAX_ATTEMPTS = 900;

export const MAIL_JOB = 'send-mail';

/** Pass the store of the transaction that causes them. They leave as it commits. */
export async function queueMails(
  store: Store,
  mails: { userId: string; subject: string; text: string }[],
) {
  if (!mails.length) return;
  await sql`
    insert into queued_mails (user_id, subject, text, due_at)
    select *, ${store.clock()}::timestamptz from jsonb_to_recordset(${JSON.stringify(mails)}::jsonb)
      as mail ("userId" text, subject text, text text)`.execute(store.db);
  await wake(store, MAIL_JOB);
}

/** A mail with `linkExpiresAt` holds a token: it is kept encrypted, and is not sent after that time. */
type Letter = Mail & { linkExpiresAt?: Date };

const toRow = async (settings: Settings, { linkExpiresAt, ...mail }: Letter) => ({
  ...(linkExpiresAt ? { sealedSecret: await seal(settings, mail.text) } : { text: mail.text }),
  recipient: mail.to,
  subject: mail.subject,
  replyTo: mail.replyTo,
  expiresAt: linkExpiresAt,
});

/** Like `queueMails`, for an address that is no shopper's. With `staffId` it is deleted with them. */
export async function queueMailTo(
  store: Store,
  { to, ...mail }: Omit<Mail, 'messageId'> & { staffId?: string },
) {
  const row = { ...mail, recipient: to, dueAt: store.clock() };
  await store.db.insertInto('queuedMails').values(row).execute();
  await wake(store, MAIL_JOB);
}

/** Likewise, for a mail that holds a token. */
export async function queueLinkMail(
  { settings, store }: Pick<Services, 'settings' | 'store'>,
  { staffId, ...letter }: Letter & { staffId: string; linkExpiresAt: Date },
) {
  const row = { ...(await toRow(settings, letter)), staffId, dueAt: store.clock() };
  await store.db.insertInto('queuedMails').values(row).execute();
  await wake(store, MAIL_JOB);
}

/** For a login whose links have stopped working. */
export const dropLinkMails = ({ db }: Store, uid: string) =>
  db
    .deleteFrom('queuedMails')
    .where('authUserId', '=', uid)
    .where('expiresAt', 'is not', null)
    .execute();

/** Queues a mail and tries it at once. It waits for the outbox, and never for a mail server. */
export async function postMail(services: MailServices, letter: Letter, owner: Owner) {
  const { settings, store, log } = services;
  const { linkExpiresAt, ...mail } = letter;
  const { id } = await store.db
    .insertInto('queuedMails')
    .values({
      ...owner,
      ...(await toRow(settings, letter)),
      // Already claimed, so that no other sender takes it meanwhile.
      attempts: 1,
      dueAt: new Date(+store.clock() + FIRST_RETRY_MS),
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  const tried = deliver(services, { id, attempts: 1 }, mail).catch((error: unknown) =>
    log.warn({ err: error }, 'Mail stays queued'),
  );
  if (!settings.smtpUrl) await tried;
}

/** Sends what is due, until the mail server fails. Any number of servers may do this at once. */
export async function sendQueuedMail(services: MailServices, signal?: AbortSignal) {
  const { settings, store, log } = services;
  while (!signal?.aborted) {
    const queued = await claim(store);
    if (!queued) return;
    const { id, to, subject, replyTo, sealedSecret, expiresAt } = queued;
    if (expiresAt && expiresAt <= store.clock()) {
      log.warn('A mail was dropped, because its link expired before it could be sent');
      await remove(store, id);
      continue;
    }
    const text = sealedSecret ? await unseal(settings, sealedSecret) : queued.text;
    if (typeof text !== 'string') {
      log.error('A mail stays queued, because it was sealed under another AUTH_SECRET');
      continue;
    }
    const mail = { to, subject, text, replyTo: replyTo ?? undefined };
    // A stop must not wait out a slow server.
    const hangUp = () => void services.mailer.hangUp();
    signal?.addEventListener('abort', hangUp);
    const delivery = deliver(services, queued, mail);
    if ((await delivery.finally(() => signal?.removeEventListener('abort', hangUp))) === 'away')
      return;
  }
}

async function deliver(
  { settings, store, mailer, log }: MailServices,
  { id, attempts }: { id: string; attempts: number },
  mail: Mail,
) {
  // A slow server may take minutes, in which no other sender must find the mail due.
  const renew = () =>
    store.db
      .updateTable('queuedMails')
      .set({ dueAt: new Date(+store.clock() + FIRST_RETRY_MS) })
      .where('id', '=', id)
      .execute()
      .catch(() => undefined);
  const renewals = setInterval(() => void renew(), RENEW_MS).unref();
  try {
    // The same on every try, so that a mailbox can drop a copy whose first reply we never heard.
    const messageId = `<${id}@${new URL(settings.publicUrl).hostname}>`;
    const isKept = settings.testRuns && (await keepTestMail(store, mail));
    if (!isKept) await mailer.send({ ...mail, messageId });
  } catch (error) {
    const fault = faultOf(error);
    const isLastTry = fault === 'refused' || (fault === 'deferred' && attempts >= MAX_ATTEMPTS);
    const fate = isLastTry ? 'is dropped' : 'stays queued';
    log.error({ err: error }, `A mail was not sent on try ${attempts}, and ${fate}`);
    if (isLastTry) await remove(store, id);
    return fault;
  } finally {
    clearInterval(renewals);
  }
  await remove(store, id);
  return 'sent';
}

/** Takes one due mail, and puts its next try off by 1, 2, 4, and from then on 8 minutes. */
async function claim({ db, clock }: Store) {
  const { rows } = await sql<Selectable<Tables['queuedMails']> & { to: string }>`
    update queued_mails as mail
    set attempts = attempts + 1,
      due_at = ${clock()}::timestamptz + interval '1 minute' * 2 ^ least(attempts, 3)
    where id = (
      select id from queued_mails where due_at <= ${clock()} order by due_at limit 1
      for update skip locked)
    returning mail.*,
      coalesce(recipient, (select email from users where id = mail.user_id)) as to`.execute(db);
  return rows[0];
}

const remove = ({ db }: Store, id: string) =>
  db.deleteFrom('queuedMails').where('id', '=', id).execute();

const CIPHER = 'aes-256-gcm';
const NONCE_BYTES = 12;
const TAG_BYTES = 16;

async function sealingKey(settings: Settings) {
  return Buffer.from(hkdfSync('sha256', await loadAuthSecret(settings), '', 'queued mail', 32));
}

/** The key is not in the database, so a copy of that opens no link. */
async function seal(settings: Settings, text: string) {
  const nonce = randomBytes(NONCE_BYTES);
  const cipher = createCipheriv(CIPHER, await sealingKey(settings), nonce);
  const content = Buffer.concat([cipher.update(text, 'utf8'), cipher.final()]);
  return Buffer.concat([nonce, content, cipher.getAuthTag()]).toString('base64');
}

/** Undefined when the text was sealed under another secret. */
async function unseal(settings: Settings, sealed: string) {
  const bytes = Buffer.from(sealed, 'base64');
  const key = await sealingKey(settings);
  try {
    const decipher = createDecipheriv(CIPHER, key, bytes.subarray(0, NONCE_BYTES));
    decipher.setAuthTag(bytes.subarray(-TAG_BYTES));
    const content = decipher.update(bytes.subarray(NONCE_BYTES, -TAG_BYTES));
    return Buffer.concat([content, decipher.final()]).toString();
  } catch {
    return undefined;
  }
}
