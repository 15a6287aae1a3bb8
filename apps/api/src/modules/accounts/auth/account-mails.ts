import { randomBytes } from 'node:crypto';
import { formatMoment, type Language, paths } from '@synchronia/domain';
import type { Store } from '../../../platform/database/store';
import type { Caller } from '../../../platform/doors';
import { wordsFor } from '../../../platform/errors';
import { type MailServices, postMail } from '../../../platform/mail/mail-queue';
import { type Mailer, onOneLine } from '../../../platform/mail/mailer';
import type { Settings } from '../../../platform/settings';
import type { Terminal } from '../../../platform/terminal/terminal';
import { findUser, type User } from '../users';
import { hashOf } from './identity';

export const RESET_LINK_SECONDS = 3600;
const CONFIRMATION_LINK_MS = 24 * 3_600_000;

type Owner = Pick<Caller, 'uid' | 'email'>;

// A token goes in a link's fragment, which a browser sends to no server and so to no log.
async function confirmationLink(store: Store, userId: string, returnTo?: string) {
  const token = randomBytes(24).toString('base64url');
  const expiresAt = new Date(+store.clock() + CONFIRMATION_LINK_MS);
  await store.db
    .insertInto('emailConfirmations')
    .values({ tokenHash: hashOf(token), userId, expiresAt, returnTo })
    .execute();
  return { link: `${store.publicUrl}${paths.confirmEmail}#${token}`, expiresAt };
}

export async function mailConfirmation(
  services: MailServices,
  language: Language,
  user: User,
  returnTo?: string,
) {
  const { link, expiresAt } = await confirmationLink(services.store, user.id, returnTo);
  const { subject, text } = wordsFor(language).confirmationMail;
  const mail = { to: user.email, subject, text: text(link, onOneLine(user.username)) };
  await postMail(services, { ...mail, linkExpiresAt: expiresAt }, { userId: user.id });
}

/** An unconfirmed account may be a stranger's, so its mail also offers to erase it. */
export async function mailResetLink(
  services: MailServices,
  language: Language,
  { uid, email }: Owner,
  token: string,
) {
  const { store } = services;
  const { resetMail, notYourAccount } = wordsFor(language);
  let text = resetMail.text(`${store.publicUrl}${paths.resetPassword}#${token}`);
  const user = await findUser(store, { uid });
  if (user && !user.isVerified && !user.isDemo) {
    const { link } = await confirmationLink(store, user.id);
    text += notYourAccount(link, onOneLine(user.username));
  }
  const linkExpiresAt = new Date(+store.clock() + RESET_LINK_SECONDS * 1000);
  await postMail(
    services,
    { to: email, subject: resetMail.subject, text, linkExpiresAt },
    { authUserId: uid },
  );
}

export async function mailPasswordChange(
  services: MailServices,
  language: Language,
  { uid, email }: Owner,
) {
  const { store } = services;
  const { subject, text } = wordsFor(language).passwordChangedMail;
  const moment = formatMoment(store.clock().toISOString(), language);
  const mail = { to: email, subject, text: text(moment, store.publicUrl + paths.login) };
  // Firebase's users have no login here, and a login may have no profile yet.
  const user = await findUser(store, { uid });
  await postMail(services, mail, user ? { userId: user.id } : { authUserId: uid });
}

const LINK = new RegExp(`^http\\S+(${paths.confirmEmail}|${paths.resetPassword})#[\\w-]+$`, 'm');

/**
 * On a trial with no mail server, also prints each link that a newcomer is waiting for. Never on a
 * server that others reach, whose output may be collected.
 */
export function printingLinks(mailer: Mailer, settings: Settings, terminal: Terminal): Mailer {
  if (settings.smtpUrl || settings.isPublic || settings.databaseUrl) return mailer;
  return {
    ...mailer,
    async send(mail) {
      await mailer.send(mail);
      // A contact message has a `replyTo`, and holds a stranger's words.
      const link = !mail.replyTo && LINK.exec(mail.text)?.[0];
      if (link) terminal.out(`${mail.subject} (${mail.to}):\n${link}\n`);
    },
  };
}
