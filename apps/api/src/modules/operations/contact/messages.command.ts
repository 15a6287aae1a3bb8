import type { Command } from 'commander';
import type { CommandContext } from '../../../platform/doors';
import { parseCount, printable } from '../../../platform/terminal/terminal';
import { contactRepository } from './contact.repository';

export function addMessagesCommand(program: Command, { terminal, services }: CommandContext) {
  program
    .command('messages')
    .description("list the contact form's messages, newest first")
    .option('--limit <count>', 'how many to list', parseCount, 50)
    .option('--json', 'print them as JSON')
    .action(async ({ limit, json }: { limit: number; json?: boolean }) => {
      const messages = await contactRepository((await services()).store).findNewest(limit);
      if (json) return terminal.out(`${JSON.stringify(messages)}\n`);
      if (!messages.length) terminal.err('There are no messages.\n');
      for (const { createdAt, username, email, message } of messages) {
        const entry = `${createdAt.toISOString()}  ${username} <${email}>\n${message}`;
        // Indented, so that no message can pose as the start of another.
        terminal.out(`${printable(entry).replaceAll('\n', '\n    ')}\n\n`);
      }
    });
}
