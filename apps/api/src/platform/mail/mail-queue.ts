import { inLanguage } from '../../app/http/spoken-language';
import type { Store } from '../database/store';
import type { Services } from '../services';
import { seal, unseal } from './mail-seal';
import { faultOf, type Mail } from './mailer';
import { type QueuedMail, queuedMailsRepository } from './queued-mails.repository';

type MailServices = Pick<Services, 'settings' | 'store' | 'mailer' | 'log'>;

/** The mail is deleted with this. */
type Owner = { userId: string } | { authUserId: string } | { contactMessageId: string };

const FIRST_RETRY_MS = 60_000;
const RENEW_MS = 15_000;
// Five days, for a mail that the server keeps putting off. One that waits for the server is kept.
const MAX_ATTEMPTS = 900;

type Wording = Pick<Mail, 'subject' | 'text'>;

/** Pass the store of the transaction that causes the mail. `word` runs in the user's language. */
export const queueMail = (store: Store, userId: string, word: () => Wording) =>
  queueMails(store, [{ userId }], word);

/** The same for many users, in two statements. */
export async function queueMails<Notice extends { userId: string }>(
  store: Store,
  notices: Notice[],
  word: (notice: Notice) => Wording,
) {
  const queue = queuedMailsRepository(store);
  const languages = await queue.findLanguages(notices.map(({ userId }) => userId));
  await queue.addForUsers(
    notices.flatMap((notice) => {
      const language = languages.get(notice.userId);
      return language ? { ...inLanguage(language, () => word(notice)), userId: notice.userId } : [];
    }),
  );
}

/**
 * Queues a mail and tries it at once. It waits for the outbox, and never for a mail server.
 * A mail with `linkExpiresAt` holds a token: it is kept encrypted, and is not sent after that time.
 */
export async function postMail(
  services: MailServices,
  { linkExpiresAt, ...mail }: Mail & { linkExpiresAt?: Date },
  owner: Owner,
) {
  const { settings, store, log } = services;
  const { to, subject, text, replyTo } = mail;
  const { id } = await queuedMailsRepository(store).add({
    ...owner,
    ...(linkExpiresAt ? { sealedSecret: await seal(settings, text) } : { text }),
    recipient: to,
    subject,
    replyTo,
    expiresAt: linkExpiresAt,
    // Already claimed, so that no other sender takes it meanwhile.
    attempts: 1,
    dueAt: new Date(+store.clock() + FIRST_RETRY_MS),
  });
  const tried = deliver(services, { id, attempts: 1 }, mail).catch((error: unknown) =>
    log.warn({ err: error }, 'Mail stays queued'),
  );
  if (!settings.smtpUrl) await tried;
}

/** Sends what is due, until the mail server fails. Any number of servers may do this at once. */
export async function sendQueuedMail(services: MailServices, signal?: AbortSignal) {
  const { settings, store, log } = services;
  const queue = queuedMailsRepository(store);
  while (!signal?.aborted) {
    const queued = await queue.claim();
    if (!queued) return;
    const { id, to, subject, replyTo, sealedSecret, expiresAt } = queued;
    if (expiresAt && expiresAt <= store.clock()) {
      log.warn('A mail was dropped, because its link expired before it could be sent');
      await queue.remove(id);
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
  { id, attempts }: Pick<QueuedMail, 'id' | 'attempts'>,
  mail: Mail,
) {
  const queue = queuedMailsRepository(store);
  // A slow server may take minutes, in which no other sender must find the mail due.
  const renew = () =>
    queue.putOff(id, new Date(+store.clock() + FIRST_RETRY_MS)).catch(() => undefined);
  const renewals = setInterval(() => void renew(), RENEW_MS).unref();
  try {
    // The same on every try, so that a mailbox can drop a copy whose first reply we never heard.
    await mailer.send({ ...mail, messageId: `<${id}@${new URL(settings.publicUrl).hostname}>` });
  } catch (error) {
    const fault = faultOf(error);
    const isLastTry = fault === 'refused' || (fault === 'deferred' && attempts >= MAX_ATTEMPTS);
    const fate = isLastTry ? 'is dropped' : 'stays queued';
    log.error({ err: error }, `A mail was not sent on try ${attempts}, and ${fate}`);
    if (isLastTry) await queue.remove(id);
    return fault;
  } finally {
    clearInterval(renewals);
  }
  await queue.remove(id);
  return 'sent';
}
