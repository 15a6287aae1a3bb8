import { paths } from '@synchronia/domain';
import type { Mailer } from '../../../platform/mail/mailer';
import type { Settings } from '../../../platform/services';
import type { Terminal } from '../../../platform/terminal/terminal';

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
