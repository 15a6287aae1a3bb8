import { paths, serverMessages } from '@synchronia/domain';
import { postMail } from '../../mail/mail-queue';
import type { Services } from '../../services';
import { confirmationsRepository } from './confirmations.repository';

/** Mails the link that earns the verified badge. */
export async function mailConfirmation(
  services: Pick<Services, 'settings' | 'store' | 'mailer' | 'log'>,
  user: { id: string; email: string; username: string },
  returnTo?: string,
) {
  const { token, expiresAt } = await confirmationsRepository(services.store).issue(
    user.id,
    returnTo,
  );
  // In the fragment, which a browser sends to no server and so to no log.
  const link = `${services.settings.publicUrl}${paths.confirmEmail}#${token}`;
  const { subject, text } = serverMessages.confirmationMail;
  // On one line, so that a username cannot pose as a paragraph of ours.
  const username = user.username.replace(/\s+/g, ' ');
  const mail = { to: user.email, subject, text: text(link, username), linkExpiresAt: expiresAt };
  await postMail(services, mail, { userId: user.id });
}
