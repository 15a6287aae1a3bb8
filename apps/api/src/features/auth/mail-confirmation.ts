import { paths, serverMessages } from '@synchronia/domain';
import type { Services } from '../../services';
import { confirmationsRepository } from './confirmations.repository';

/** Mails the link that earns the verified badge. Resolves to whether the mail went out. */
export async function mailConfirmation(
  { settings, store, mailer, log }: Pick<Services, 'settings' | 'store' | 'mailer' | 'log'>,
  user: { id: string; email: string; username: string },
) {
  const token = await confirmationsRepository(store).issue(user.id);
  // In the fragment, which a browser sends to no server and so to no log.
  const link = `${settings.publicUrl}${paths.confirmEmail}#${token}`;
  const { subject, text } = serverMessages.confirmationMail;
  try {
    // On one line, so that a username cannot pose as a paragraph of ours.
    const username = user.username.replace(/\s+/g, ' ');
    await mailer.send({ to: user.email, subject, text: text(link, username) });
    return true;
  } catch (error) {
    log.error({ err: error }, 'A confirmation mail was not sent');
    return false;
  }
}
