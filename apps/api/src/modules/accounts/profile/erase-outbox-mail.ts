import { existsSync } from 'node:fs';
import { readdir, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { outboxFolder } from '../../../platform/mail/mailer';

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
