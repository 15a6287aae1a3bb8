import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import PostalMime from 'postal-mime';
import { outboxFolder } from '../platform/mail/mailer';

/** The mail that a server wrote to one address, oldest first, as a mail program reads it. */
export async function mailTo(server, address) {
  const folder = outboxFolder(server.env.DATA_DIR);
  const names = existsSync(folder) ? readdirSync(folder).sort() : [];
  const mails = names.map((name) => PostalMime.parse(readFileSync(join(folder, name))));
  return (await Promise.all(mails)).filter(({ to }) => to[0].address === address);
}

export const linkIn = (mail) => new URL(/https?:\/\/\S+/.exec(mail.text)[0]);
