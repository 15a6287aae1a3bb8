import type { Command } from 'commander';
import type { CommandContext } from '../../../platform/doors';
import { counted } from '../../catalogue';

export function addDemoCommand(program: Command, { terminal, services, signal }: CommandContext) {
  program
    .command('demo')
    .description('remove the demo')
    .command('remove')
    .description("delete the demo's businesses, deals and accounts for good")
    .action(async () => {
      const { removeDemo } = await import('./remove-demo');
      const { businesses, deals, users } = await removeDemo(await services(), signal);
      terminal.out(
        `Removed ${counted(businesses, 'business', 'businesses')}, ${counted(deals, 'deal')} and ` +
          `${counted(users, 'account')}. The demo will not be loaded again.\n`,
      );
    });
}
