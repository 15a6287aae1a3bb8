import type { Command } from 'commander';
import type { CommandContext } from '../../../platform/doors';
import { parseCount } from '../../../platform/terminal/terminal';
import type { BusinessListFlags } from './business-actions';
import type { BusinessEdits } from './edit-business';

const BUSINESS_HELP = 'its id, or a name that only one business has';

const actions = () => import('./business-actions');

export function addBusinessesCommand(program: Command, operator: CommandContext) {
  const businesses = program
    .command('businesses')
    .description('list, edit, remove and restore businesses');

  businesses
    .command('list')
    .description('list businesses by name')
    .argument('[text]', 'only those whose name holds this', '')
    .option('--removed', 'list the removed ones instead')
    .option('--limit <count>', 'how many to list', parseCount, 100)
    .option('--json', 'print them as JSON, with every detail')
    .action(async (text: string, flags: BusinessListFlags) =>
      (await actions()).listBusinesses(operator, text, flags),
    );

  businesses
    .command('edit')
    .description('change a business by the rules of a deal sheet; "" clears a detail')
    .argument('<business>', BUSINESS_HELP)
    .option('--name <name>', 'its new name')
    .option('--city <city>', 'its town')
    .option('--latitude <degrees>', 'where it is; its deals move with it')
    .option('--longitude <degrees>', 'where it is')
    .option('--whatsapp <number>', 'a Kenyan mobile number')
    .option('--hours <hours>', 'such as "Mo-Fr 08:00-17:00; Sa 09:00-13:00"')
    .option('--logo <picture>', 'a file, or an https address')
    .action(async (idOrName: string, edits: BusinessEdits) =>
      (await import('./edit-business')).editBusiness(operator, idOrName, edits),
    );

  businesses
    .command('remove')
    .description(
      'take a business out of search and end its deals; vouchers already given stay valid',
    )
    .argument('<business>', BUSINESS_HELP)
    .action(async (idOrName: string) => (await actions()).removeBusiness(operator, idOrName));

  businesses
    .command('restore')
    .description('undo a removal, and offer again the deals that it ended')
    .argument('<business>', BUSINESS_HELP)
    .action(async (idOrName: string) => (await actions()).restoreBusiness(operator, idOrName));
}
