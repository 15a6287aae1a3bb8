import { createHash } from 'node:crypto';
import { type ContactMessage, sendContactMessage } from '@synchronia/domain';
import type { Command } from 'commander';
import { sql } from 'kysely';
import type { Store } from '../../../platform/database/store';
import { type CommandContext, done, type Route } from '../../../platform/doors';
import { postMail } from '../../../platform/mail/mail-queue';
import type { Mail } from '../../../platform/mail/mailer';
import type { Services } from '../../../platform/services';
import { parseCount, printable } from '../../../platform/terminal/terminal';
import type { User } from '../../accounts';

const REPEAT_WINDOW_MS = 24 * 3_600_000;

// The form takes almost anything with an at sign. Only one plain address may become a header.
const PLAIN_ADDRESS = /^[\w.+'-]+@[a-z\d.-]+$/i;

const teamMail = (to: string, { username, email, message }: ContactMessage): Mail => ({
  to,
  replyTo: PLAIN_ADDRESS.test(email) ? email : undefined,
  subject: 'A message from the Synchronia contact form',
  text: `From: ${username}\nEmail: ${email}\n\n${message}\n`,
});

/**
 * The same words from the same sender within a day are dropped: their answer was lost. The words are
 * the key, so that this holds after a reload, and for a client that sends no key.
 */
async function takeMessage(services: Services, { username, email, message }: ContactMessage) {
  const { db, clock } = services.store;
  const { contactEmail } = services.settings;
  const repeatKey = createHash('sha256')
    .update(JSON.stringify([username, email, message]))
    .digest('base64url');
  await db
    .updateTable('contactMessages')
    .set({ repeatKey: null })
    .where('repeatKey', '=', repeatKey)
    .where('createdAt', '<', new Date(+clock() - REPEAT_WINDOW_MS))
    .execute();
  const added = await db
    .insertInto('contactMessages')
    .values({ username, email, message, repeatKey, createdAt: clock() })
    .onConflict((conflict) => conflict.column('repeatKey').doNothing())
    .returning('id')
    .executeTakeFirst();
  if (!added || !contactEmail) return;
  await postMail(services, teamMail(contactEmail, { username, email, message }), {
    contactMessageId: added.id,
  });
}

/** Whoever has not confirmed the email may not own it, and leaves its earlier messages be. */
export const eraseContactMessages = ({ db }: Store, user: User) =>
  db
    .deleteFrom('contactMessages')
    .where(sql<boolean>`lower(email) = lower(${user.email})`)
    .$if(!user.isVerified, (query) => query.where('createdAt', '>=', user.createdAt))
    .execute();

export function contactRoutes(route: Route, services: Services) {
  route(sendContactMessage, ({ body }) => takeMessage(services, body).then(done));
}

export function addMessagesCommand(program: Command, { terminal, services }: CommandContext) {
  program
    .command('messages')
    .description("list the contact form's messages, newest first")
    .option('--limit <count>', 'how many to list', parseCount, 50)
    .option('--json', 'print them as JSON')
    .action(async ({ limit, json }: { limit: number; json?: boolean }) => {
      const { db } = (await services()).store;
      const messages = await db
        .selectFrom('contactMessages')
        .select(['createdAt', 'username', 'email', 'message'])
        .orderBy('createdAt', 'desc')
        .limit(limit)
        .execute();
      if (json) return terminal.out(`${JSON.stringify(messages)}\n`);
      if (!messages.length) terminal.err('There are no messages.\n');
      for (const { createdAt, username, email, message } of messages) {
        const entry = `${createdAt.toISOString()}  ${username} <${email}>\n${message}`;
        // Indented, so that no message can pose as the start of another.
        terminal.out(`${printable(entry).replaceAll('\n', '\n    ')}\n\n`);
      }
    });
}
