import { nairobiDay } from '@synchronia/domain';
import type { Command } from 'commander';
import type { CommandContext } from '../../platform/doors';
import { OperatorError } from '../../platform/errors';
import { printable } from '../../platform/terminal/terminal';
import { findBusiness } from '../catalogue';
import { partnerKeysRepository } from './partner-keys.repository';

export function addKeysCommand(program: Command, { terminal, services }: CommandContext) {
  const keys = program.command('keys').description('issue, list and revoke partner API keys');

  keys
    .command('issue')
    .description('print a new key for a business, whose other keys go on working')
    .argument('<business>', 'its id or name')
    .action(async (idOrName: string) => {
      const { store } = await services();
      const business = await findBusiness(store, idOrName);
      const { id, key } = await partnerKeysRepository(store).issue(business.id);
      terminal.out(`${key}\n`);
      terminal.err(
        `Issued key ${id} to ${printable(business.name)}. It cannot be shown again, so copy it now.\n`,
      );
    });

  keys
    .command('list')
    .description('list the keys by id, oldest first')
    .argument('[business]', "only this business's, by its id or name")
    .option('--json', 'print them as JSON')
    .action(async (idOrName: string | undefined, { json }: { json?: boolean }) => {
      const { store } = await services();
      const only = idOrName === undefined ? undefined : await findBusiness(store, idOrName);
      const rows = await partnerKeysRepository(store).list(only?.id);
      if (json) return terminal.out(`${JSON.stringify(rows)}\n`);
      if (!rows.length) terminal.err('There are no keys.\n');
      for (const { id, business, businessId, issuedAt, revokedAt } of rows) {
        const state = revokedAt ? `revoked ${nairobiDay(revokedAt)}` : 'active';
        const holder = `${printable(business)} (${businessId})`;
        terminal.out(`${id}  issued ${nairobiDay(issuedAt)}  ${state.padEnd(18)}  ${holder}\n`);
      }
    });

  keys
    .command('revoke')
    .description('stop a key from working, at once and for good')
    .argument('<id>', 'as "keys list" shows it, which is also the middle part of the key')
    .action(async (id: string) => {
      if (!(await partnerKeysRepository((await services()).store).revoke(id))) {
        // What was typed is not repeated: it may be a whole key.
        throw new OperatorError('No key has this id. "synchronia keys list" shows them.');
      }
      terminal.out(`Key ${id} is revoked.\n`);
    });
}
