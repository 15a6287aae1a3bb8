import { characterCount, limits, nairobiDay } from '@synchronia/domain';
import type { Command } from 'commander';
import { OPERATOR } from '../../platform/actor';
import type { Store } from '../../platform/database/store';
import type { CommandContext } from '../../platform/doors';
import { OperatorError } from '../../platform/errors';
import { counted, type ListFlags, oneLine, printList } from '../../platform/terminal/print-list';
import { parseCount } from '../../platform/terminal/terminal';
import { findBusiness } from './businesses';
import { isUnended } from './conditions';
import {
  BY_BUSINESS_AND_HEADLINE,
  endDeals,
  type ManagedDeal,
  selectManagedDeals,
  withdrawDeal,
} from './deals';
import { pauseDeal, resumeDeal } from './pauses';
import { hoursText } from './values/opening-hours';
import { quote } from './values/typed-values';

/** Every deal that the operator has, or one business's. */
async function dealsOf(store: Store, business: string | undefined) {
  const deals = selectManagedDeals(store, OPERATOR);
  if (business === undefined) return deals;
  return deals.where('businessId', '=', (await findBusiness(store, OPERATOR, business)).id);
}

async function findDeal(
  store: Store,
  idOrRef: string,
  business: string | undefined,
  done = 'ended',
) {
  const [deal, ...others] = await (
    await dealsOf(store, business)
  )
    .where((row) => row('deals.id', '=', idOrRef).or('ref', '=', idOrRef))
    .execute();
  if (deal && !others.length)
    return { ...deal, label: oneLine(`${deal.headline} (${deal.business})`) };
  const fault = deal
    ? `${others.length + 1} deals have the ref ${quote(idOrRef)}, so add --business`
    : `No deal has the id or ref ${quote(idOrRef)}`;
  throw new OperatorError(`${fault}. Nothing was ${done}.`);
}

function summary(deal: ManagedDeal, now: Date) {
  const { id, ref, headline, businessId, business, category, price, isDemo, views, likes } = deal;
  const timing = deal.startsAt && deal.startsAt > now ? 'upcoming' : 'live';
  return {
    ...{ id, ref, headline, businessId, business, category, price, isDemo },
    status: deal.hasEnded ? 'ended' : deal.hiddenAt ? 'hidden' : deal.pausedAt ? 'paused' : timing,
    conditions: deal.conditions,
    valid: hoursText(deal.valid),
    starts: deal.startsAt && nairobiDay(deal.startsAt),
    ends: deal.endsAt && nairobiDay(deal.endsAt),
    views,
    likes,
  };
}

export function addDealsCommand(program: Command, { terminal, services }: CommandContext) {
  const deals = program.command('deals').description('list, pause, end and withdraw deals');

  deals
    .command('list')
    .description('list the unended deals, with their views and likes')
    .option('--business <id or name>', "only this business's deals")
    .option('--all', 'list the ended ones too')
    .option('--limit <count>', 'how many to list', parseCount, 100)
    .option('--json', 'print them as JSON')
    .action(async (flags: ListFlags & { business?: string; all?: boolean }) => {
      const { store } = await services();
      const found = await (
        await dealsOf(store, flags.business)
      )
        .$if(!flags.all, (query) => query.where(isUnended(store)))
        .orderBy(BY_BUSINESS_AND_HEADLINE)
        .limit(flags.limit + 1)
        .execute();
      const summaries = found.map((deal) => summary(deal, store.clock()));
      printList(terminal, summaries, flags, {
        ID: ({ id }) => id,
        STATUS: ({ status }) => status,
        ENDS: ({ ends }) => ends,
        PRICE: ({ price }) => price,
        VIEWS: ({ views }) => views,
        LIKES: ({ likes }) => likes,
        BUSINESS: ({ business, isDemo }) => (isDemo ? `${business} (demo)` : business),
        REF: ({ ref }) => ref,
        DEAL: ({ headline }) => headline,
      });
    });

  deals
    .command('pause')
    .description('show a deal as sold out; vouchers already given stay valid')
    .argument('<deal>', 'its id or ref')
    .option('--today', 'only until midnight in Nairobi')
    .option('--business <id or name>', 'whose deal it is, when businesses share a ref')
    .action(async (idOrRef: string, flags: { today?: boolean; business?: string }) => {
      const { store } = await services();
      const { id, label } = await findDeal(store, idOrRef, flags.business, 'paused');
      await pauseDeal(store, OPERATOR, id, { forToday: flags.today });
      terminal.out(`Paused until ${flags.today ? 'midnight' : 'it is resumed'}: ${label}\n`);
    });

  deals
    .command('resume')
    .description('offer a paused deal again')
    .argument('<deal>', 'its id or ref')
    .option('--business <id or name>', 'whose deal it is, when businesses share a ref')
    .action(async (idOrRef: string, flags: { business?: string }) => {
      const { store } = await services();
      const { id, label } = await findDeal(store, idOrRef, flags.business, 'resumed');
      await resumeDeal(store, OPERATOR, id);
      terminal.out(`Resumed: ${label}\n`);
    });

  deals
    .command('end')
    .description('take deals off offer; vouchers already given stay valid')
    .argument('<deals...>', 'ids or refs')
    .option('--business <id or name>', 'whose deals they are, when businesses share a ref')
    .action(async (idsOrRefs: string[], { business }: { business?: string }) => {
      const { store } = await services();
      const lines = new Map<string, string>();
      for (const idOrRef of idsOrRefs) {
        const { id, hasEnded, label } = await findDeal(store, idOrRef, business);
        lines.set(id, `${hasEnded ? 'Had already ended' : 'Ended'}: ${label}\n`);
      }
      await endDeals(store, OPERATOR, [...lines.keys()]);
      terminal.out([...lines.values()].join(''));
    });

  deals
    .command('withdraw')
    .description('end a deal, cancel its unused vouchers and open groups, and tell each holder why')
    .argument('<deal>', 'its id or ref')
    .requiredOption('--reason <text>', 'what its holders are told')
    .option('--business <id or name>', 'whose deal it is, when businesses share a ref')
    .action(async (idOrRef: string, flags: { reason: string; business?: string }) => {
      const reason = flags.reason.trim();
      if (!reason || characterCount(reason) > limits.withdrawalReasonLength) {
        throw new OperatorError(
          `--reason must have 1 to ${limits.withdrawalReasonLength} characters. Nothing was ended.`,
        );
      }
      const { store } = await services();
      const { id, label } = await findDeal(store, idOrRef, flags.business);
      const { voucherCount, groupCount } = await withdrawDeal(store, OPERATOR, id, reason);
      const cancelled = `${counted(voucherCount, 'voucher')} and ${counted(groupCount, 'open group')}`;
      terminal.out(`Withdrew ${label}, and cancelled ${cancelled}.\n`);
    });
}
