import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import PostalMime from 'postal-mime';
import { server } from './server-under-test';

const PATIENCE_MS = 10_000;

/** The newest mail to `to` whose subject holds `subject`. The server may still be writing it. */
export async function readMail({ to, subject }: { to: string; subject: string }) {
  const outbox = join(server.settings.DATA_DIR, 'outbox');
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(100)) {
    const names = await readdir(outbox).catch(() => []);
    for (const name of names
      .filter((file) => file.endsWith('.eml'))
      .sort()
      .reverse()) {
      const mail = await PostalMime.parse(await readFile(join(outbox, name)));
      if (mail.to?.[0]?.address !== to || !mail.subject?.includes(subject)) continue;
      const text = mail.text ?? '';
      return { text, link: /https?:\/\/\S+/.exec(text)?.[0] };
    }
  }
  throw new Error(`No mail about "${subject}" came for ${to}.`);
}
