import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { createTransport } from 'nodemailer';
import type { Logger } from 'pino';
import { diskFileStore } from '../files/disk-file-store';
import type { Settings } from '../settings/settings';

export interface Mail {
  to: string;
  subject: string;
  /** Plain text only, so that nothing a user wrote can become markup. */
  text: string;
  replyTo?: string;
}

export interface Mailer {
  send(mail: Mail): Promise<void>;
}

// Other scheduled jobs wait while mail is sent, and nodemailer's own limits are minutes long.
const SMTP_TIMEOUTS_MS = {
  dnsTimeout: 10_000,
  connectionTimeout: 10_000,
  greetingTimeout: 10_000,
  socketTimeout: 20_000,
};

export const smtpTransport = (url: string) => createTransport({ url, ...SMTP_TIMEOUTS_MS });

/** Whether the fault is in this one mail, such as an unknown recipient, and not in the server. */
export function isRefusal(error: unknown) {
  const { code, command } = error as { code?: string; command?: string };
  return code === 'EMESSAGE' || (code === 'EENVELOPE' && command !== 'MAIL FROM');
}

export const outboxFolder = (dataDir: string) => join(dataDir, 'outbox');

/** Sends by SMTP when that is configured, and otherwise writes `.eml` files to the outbox. */
export function createMailer(
  { smtpUrl, mailFrom, dataDir }: Pick<Settings, 'smtpUrl' | 'mailFrom' | 'dataDir'>,
  log: Logger,
): Mailer {
  if (smtpUrl) {
    const smtp = smtpTransport(smtpUrl);
    return { send: async (mail) => void (await smtp.sendMail({ from: mailFrom, ...mail })) };
  }

  const composer = createTransport({ streamTransport: true, buffer: true, newline: 'windows' });
  const outbox = diskFileStore(outboxFolder(dataDir));
  return {
    async send(mail) {
      const { message } = await composer.sendMail({ from: mailFrom, ...mail });
      const name = `${Date.now()}-${randomUUID().slice(0, 8)}.eml`;
      await outbox.put(name, message as Buffer);
      log.info(
        `SMTP_URL is not set, so a mail was written to ${join(outboxFolder(dataDir), name)}`,
      );
    },
  };
}
