import { formatMoment, paths } from '@synchronia/domain';
import { spokenLanguage } from '../../../app/http/spoken-language';
import { wordsFor } from '../../../platform/errors';
import { postMail } from '../../../platform/mail/mail-queue';
import type { Services } from '../../../platform/services';
import { accountsRepository } from '../profile/accounts.repository';
import { confirmationsRepository } from './confirmations.repository';

export const RESET_LINK_SECONDS = 3600;

type MailServices = Pick<Services, 'settings' | 'store' | 'mailer' | 'log'>;

// A token goes in a link's fragment, which a browser sends to no server and so to no log.
async function confirmationLink(services: MailServices, userId: string, returnTo?: string) {
  const { token, expiresAt } = await confirmationsRepository(services.store).issue(
    userId,
    returnTo,
  );
  return { link: `${services.settings.publicUrl}${paths.confirmEmail}#${token}`, expiresAt };
}

// So that a username cannot pose as a paragraph of ours.
const onOneLine = (username: string) => username.replace(/\s+/g, ' ');

export async function mailConfirmation(
  services: MailServices,
  user: { id: string; email: string; username: string },
  returnTo?: string,
) {
  const { link, expiresAt } = await confirmationLink(services, user.id, returnTo);
  const { subject, text } = wordsFor(spokenLanguage()).confirmationMail;
  const mail = { to: user.email, subject, text: text(link, onOneLine(user.username)) };
  await postMail(services, { ...mail, linkExpiresAt: expiresAt }, { userId: user.id });
}

/** An unconfirmed account may be a stranger's, so its mail also offers to erase it. */
export async function mailResetLink(
  services: MailServices,
  { uid, email }: { uid: string; email: string },
  token: string,
) {
  const { settings, store } = services;
  const { subject, text: wordReset } = wordsFor(spokenLanguage()).resetMail;
  let text = wordReset(`${settings.publicUrl}${paths.resetPassword}#${token}`);
  const user = await accountsRepository(store).findByUid(uid);
  if (user && !user.isVerified && !user.isDemo) {
    const { link } = await confirmationLink(services, user.id);
    text += wordsFor(spokenLanguage()).notYourAccount(link, onOneLine(user.username));
  }
  const linkExpiresAt = new Date(+store.clock() + RESET_LINK_SECONDS * 1000);
  await postMail(services, { to: email, subject, text, linkExpiresAt }, { authUserId: uid });
}

export async function mailPasswordChange(
  services: MailServices,
  { uid, email }: { uid: string; email: string },
) {
  const { settings, store } = services;
  const { subject, text } = wordsFor(spokenLanguage()).passwordChangedMail;
  const moment = formatMoment(store.clock().toISOString());
  const mail = { to: email, subject, text: text(moment, settings.publicUrl + paths.login) };
  // Firebase's users have no login here, and a login may have no profile yet.
  const user = await accountsRepository(store).findByUid(uid);
  await postMail(services, mail, user ? { userId: user.id } : { authUserId: uid });
}
