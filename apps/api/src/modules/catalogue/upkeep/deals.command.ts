import type { Command } from 'commander';
import type { CommandContext } from '../../../platform/doors';
import { parseCount } from '../../../platform/terminal/terminal';
import type { DealListFlags, WithdrawalFlags } from './deal-actions';

const actions = () => import('./deal-actions');

export function addDealsCommand(program: Command, operator: CommandContext) {
  const deals = program.command('deals').description('list, end and withdraw deals');

  deals
    .command('list')
    .description('list the unended deals, with their views and likes')
    .option('--business <id or name>', "only this business's deals")
    .option('--all', 'list the ended ones too')
    .option('--limit <count>', 'how many to list', parseCount, 100)
    .option('--json', 'print them as JSON')
    .action(async (flags: DealListFlags) => (await actions()).listDeals(operator, flags));

  deals
    .command('end')
    .description('take deals off offer; vouchers already given stay valid')
    .argument('<deals...>', 'ids or refs')
    .option('--business <id or name>', 'whose deals they are, when businesses share a ref')
    .action(async (idsOrRefs: string[], { business }: { business?: string }) =>
      (await actions()).endDeals(operator, idsOrRefs, business),
    );

  deals
    .command('withdraw')
    .description('end a deal, cancel its unused vouchers and open groups, and tell each holder why')
    .argument('<deal>', 'its id or ref')
    .requiredOption('--reason <text>', 'what its holders are told')
    .option('--business <id or name>', 'whose deal it is, when businesses share a ref')
    .action(async (idOrRef: string, flags: WithdrawalFlags) =>
      (await actions()).withdrawNamedDeal(operator, idOrRef, flags),
    );
}
