import type { Command } from 'commander';
import { parseCount } from '../../cli/parse-count';
import type { Operator } from '../../cli/program';
import type { DealListFlags } from './deal-actions';

const actions = () => import('./deal-actions');

export function addDealsCommand(program: Command, operator: Operator) {
  const deals = program.command('deals').description('list and end deals');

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
    .description('take deals off offer; they stay in favourites as ended')
    .argument('<deals...>', 'ids or refs')
    .option('--business <id or name>', 'whose deals they are, when businesses share a ref')
    .action(async (idsOrRefs: string[], { business }: { business?: string }) =>
      (await actions()).endDeals(operator, idsOrRefs, business),
    );
}
