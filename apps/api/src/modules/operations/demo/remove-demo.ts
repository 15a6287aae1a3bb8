import type { Command } from 'commander';
import { type Actor, assertOperator, OPERATOR } from '../../../platform/actor';
import { inTransaction } from '../../../platform/database/store';
import type { CommandContext } from '../../../platform/doors';
import type { Services } from '../../../platform/services';
import { counted } from '../../../platform/terminal/print-list';
import { deleteDemoUsers, photoFolder } from '../../accounts';
import { deleteDemoStock, inImportTurn, removePicture } from '../../catalogue';
import { deleteDemoStaff } from '../../partner';
import { markDemoLoaded } from './load-demo';

const REMOVE_HELP = `
Real shoppers' likes, reviews, groups and vouchers of them go too. The demo is
not loaded into this database again, whatever DEMO says.`;

export function addDemoCommand(program: Command, { terminal, services, signal }: CommandContext) {
  program
    .command('demo')
    .description('remove the demo')
    .command('remove')
    .description("delete the demo's businesses, deals and accounts for good")
    .addHelpText('after', REMOVE_HELP)
    .action(async () => {
      const { businesses, deals, users } = await removeDemo(await services(), OPERATOR, signal);
      terminal.out(
        `Removed ${counted(businesses, 'business', 'businesses')}, ${counted(deals, 'deal')} and ` +
          `${counted(users, 'account')}. The demo will not be loaded again.\n`,
      );
    });
}

/** Deletes every demo row and what hangs on it. Resolves to how many there were. */
function removeDemo(services: Services, actor: Actor, signal: AbortSignal) {
  assertOperator(actor);
  // In turn, because an import counts on a picture that it found stored staying there.
  return inImportTurn(services, signal, async (session) => {
    const { pictures, uids, ...counts } = await inTransaction(session, async (store) => {
      // Without the mark, the next start would load the demo into the emptied database.
      await markDemoLoaded(store);
      const removed = {
        uids: await deleteDemoUsers(store),
        ...(await deleteDemoStock(store, actor)),
      };
      await deleteDemoStaff(store);
      return removed;
    });
    for (const uid of uids) await services.files.remove(photoFolder(uid));
    for (const picture of pictures) await removePicture(services.files, picture);
    return { ...counts, users: uids.length };
  });
}
