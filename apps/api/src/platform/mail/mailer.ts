import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readdir, readFile, rm } from 'node:fs/promises';
import { Socket } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { createTransport } from 'nodemailer';
import type { Logger } from 'pino';
import { diskFileStore } from '../files/disk-file-store';
import type { Settings } from '../settings';

export interface Mail {
  to: string;
  subject: string;
  /** Plain text only, so that nothing a user wrote can become markup. */
  text: string;
  replyTo?: string;
  messageId?: string;
}

/** So that a name cannot pose as a paragraph of ours. */
export const onOneLine = (name: string) => name.replace(/\s+/g, ' ');

export interface Mailer {
  send(mail: Mail): Promise<void>;
  /** Gives the mails that are on their way a few seconds, and then fails them. */
  hangUp(): Promise<void>;
}

const SMTP_TIMEOUTS_MS = {
  dnsTimeout: 10_000,
  connectionTimeout: 10_000,
  greetingTimeout: 10_000,
  // What RFC 5321 allows for the reply to a message. Leaving sooner would send it twice.
  socketTimeout: 600_000,
};
const HANG_UP_MS = 5000;
const LOOPBACK = /^(localhost|\[::1\]|127(\.\d+){3})$/i;

export function smtpTransport(url: string, socket?: Socket) {
  const requireTLS = !LOOPBACK.test(new URL(url).hostname);
  return createTransport({ url, requireTLS, socket, ...SMTP_TIMEOUTS_MS });
}

/** Whether a mail failed for good, for now, or because the server can take none at all. */
export function faultOf(error: unknown): 'refused' | 'deferred' | 'away' {
  const {
    code,
    command,
    responseCode = 550,
  } = error as Record<'code' | 'command', string> & { responseCode?: number };
  const isOwn = code === 'EMESSAGE' || (code === 'EENVELOPE' && command !== 'MAIL FROM');
  // The server is closing, or wants TLS or a login.
  if (!isOwn || [421, 454, 530].includes(responseCode)) return 'away';
  return responseCode < 500 ? 'deferred' : 'refused';
}

function smtpMailer(url: string, from: string): Mailer {
  const underWay = new Map<Socket, Promise<unknown>>();
  return {
    async send(mail) {
      const socket = new Socket();
      const sent = smtpTransport(url, socket).sendMail({ from, ...mail });
      underWay.set(socket, sent);
      await sent.finally(() => underWay.delete(socket));
    },
    async hangUp() {
      const patience = sleep(HANG_UP_MS, undefined, { ref: false });
      await Promise.race([Promise.allSettled(underWay.values()), patience]);
      for (const socket of underWay.keys()) socket.destroy();
    },
  };
}

export const outboxFolder = (dataDir: string) => join(dataDir, 'outbox');

/** Sends by SMTP when that is configured, and otherwise writes `.eml` files to the outbox. */
export function createMailer(
  { smtpUrl, mailFrom, dataDir }: Pick<Settings, 'smtpUrl' | 'mailFrom' | 'dataDir'>,
  log: Logger,
): Mailer {
  if (smtpUrl) return smtpMailer(smtpUrl, mailFrom);

  const composer = createTransport({ streamTransport: true, buffer: true, newline: 'windows' });
  const outbox = diskFileStore(outboxFolder(dataDir));
  return {
    hangUp: async () => undefined,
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

/** A contact message is its writer's, and any other mail its recipient's. */
function ownerOf(mail: string) {
  const [head = ''] = mail.split('\r\n\r\n', 1);
  const addressIn = (name: string) =>
    new RegExp(`^${name}:\\s+<?([^\\s>]+)`, 'm').exec(head)?.[1]?.toLowerCase();
  return addressIn('Reply-To') ?? addressIn('To');
}

/** With no mail server, a person's mail lies in the data folder, and must go when they do. */
export async function eraseOutboxMail(dataDir: string, email: string) {
  const folder = outboxFolder(dataDir);
  const names = existsSync(folder) ? await readdir(folder) : [];
  for (const name of names.filter((entry) => entry.endsWith('.eml'))) {
    const path = join(folder, name);
    const mail = await readFile(path, 'utf8').catch((error: NodeJS.ErrnoException) => {
      if (error.code !== 'ENOENT') throw error;
      return '';
    });
    if (ownerOf(mail) === email) await rm(path, { force: true });
  }
}
