import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import PostalMime, { type Email } from 'postal-mime';
import { eventually } from '../waiting';

const PATIENCE_ATTEMPTS = 200;

/** The mail that a server wrote to one address, oldest first, as a mail program reads it. */
export async function readOutbox(dataDir: string, address: string) {
  const folder = join(dataDir, 'outbox');
  const mails = (existsSync(folder) ? readdirSync(folder) : [])
    .filter((name) => name.endsWith('.eml'))
    .sort()
    .map((name) => readFileSync(join(folder, name)))
    // Parsing is slow, and a busy server has written thousands. A domain may be encoded.
    .filter((text) => text.includes(address.slice(0, address.indexOf('@'))))
    .map((text) => PostalMime.parse(text));
  return (await Promise.all(mails)).filter(({ to }) => to?.[0]?.address === address);
}

/** The newest mail to `address` whose subject holds `subject`, once the server has written it. */
export const awaitMail = (dataDir: string, address: string, subject = '') =>
  eventually(async () => {
    const mail = (await readOutbox(dataDir, address)).findLast((it) =>
      it.subject?.includes(subject),
    );
    if (!mail) throw new Error(`No mail about "${subject}" came to ${address} in ${dataDir}.`);
    return mail;
  }, PATIENCE_ATTEMPTS);

/** The first link in a mail's text. */
export const linkIn = ({ text = '' }: Email) => new URL(/https?:\/\/\S+/.exec(text)?.[0] ?? '');
