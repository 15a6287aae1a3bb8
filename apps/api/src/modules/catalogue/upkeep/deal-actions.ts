import { characterCount, limits, nairobiDay } from '@synchronia/domain';
import type { Store } from '../../../platform/database/store';
import type { CommandContext } from '../../../platform/doors';
import { OperatorError } from '../../../platform/errors';
import { inImportTurn } from '../../sheets/storing/import-turn';
import { quote } from '../../sheets/understanding/cell-reader';
import { withdrawDeal } from '../change-deals';
import { counted } from './counted';
import { dealUpkeepRepository, type KeptDeal } from './deal-upkeep.repository';
import { findBusiness } from './find-business';
import { type ListFlags, oneLine, printList } from './print-list';

export interface DealListFlags extends ListFlags {
  business?: string;
  all?: boolean;
}

export interface WithdrawalFlags {
  reason: string;
  business?: string;
}

const filterFor = async (store: Store, business: string | undefined, withEnded = false) => ({
  businessId: business === undefined ? undefined : (await findBusiness(store, business)).id,
  withEnded,
  withDemo: store.showDemo,
  withHidden: true,
});

function statusOf({ hasEnded, hiddenAt, startsAt }: KeptDeal, now: Date) {
  if (hasEnded) return 'ended';
  if (hiddenAt) return 'hidden';
  return startsAt && startsAt > now ? 'upcoming' : 'live';
}

function summary(deal: KeptDeal, now: Date) {
  const { id, ref, headline, businessId, business, category, price, isDemo } = deal;
  return {
    ...{ id, ref, headline, businessId, business, category, price, isDemo },
    status: statusOf(deal, now),
    starts: deal.startsAt && nairobiDay(deal.startsAt),
    ends: deal.endsAt && nairobiDay(deal.endsAt),
    views: deal.viewCount,
    likes: deal.likeCount,
  };
}

export async function listDeals({ terminal, services }: CommandContext, flags: DealListFlags) {
  const { store } = await services();
  const filter = await filterFor(store, flags.business, flags.all);
  const deals = await dealUpkeepRepository(store).list(filter, flags.limit + 1);
  const summaries = deals.map((deal) => summary(deal, store.clock()));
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
}

/** Ends all of them, or none if one is not found. */
export async function endDeals(operator: CommandContext, idsOrRefs: string[], business?: string) {
  const services = await operator.services();
  const filter = await filterFor(services.store, business, true);

  // An import that had already read these deals would otherwise put them back.
  const named = await inImportTurn(services, operator.signal, async (db) => {
    const deals = dealUpkeepRepository({ ...services.store, db });
    const found = new Map<string, KeptDeal>();
    for (const idOrRef of idsOrRefs) {
      const deal = theOnlyDeal(await deals.findByIdOrRef(filter, idOrRef), idOrRef);
      found.set(deal.id, deal);
    }
    await deals.end([...found.keys()]);
    return found.values();
  });

  for (const deal of named) {
    const outcome = deal.hasEnded ? 'Had already ended' : 'Ended';
    operator.terminal.out(`${outcome}: ${oneLine(`${deal.headline} (${deal.business})`)}\n`);
  }
}

export async function withdrawNamedDeal(
  operator: CommandContext,
  idOrRef: string,
  flags: WithdrawalFlags,
) {
  const reason = flags.reason.trim();
  if (!reason || characterCount(reason) > limits.withdrawalReasonLength) {
    throw new OperatorError(
      `--reason must have 1 to ${limits.withdrawalReasonLength} characters. Nothing was ended.`,
    );
  }
  const services = await operator.services();
  const filter = await filterFor(services.store, flags.business, true);

  await inImportTurn(services, operator.signal, async (db) => {
    const store = { ...services.store, db };
    const deal = theOnlyDeal(
      await dealUpkeepRepository(store).findByIdOrRef(filter, idOrRef),
      idOrRef,
    );
    const { voucherCount, groupCount } = await withdrawDeal(store, deal.id, reason);
    const cancelled = `${counted(voucherCount, 'voucher')} and ${counted(groupCount, 'open group')}`;
    operator.terminal.out(
      `Withdrew ${oneLine(`${deal.headline} (${deal.business})`)}, and cancelled ${cancelled}.\n`,
    );
  });
}

function theOnlyDeal(matches: KeptDeal[], idOrRef: string): KeptDeal {
  const [deal] = matches;
  if (deal && matches.length === 1) return deal;
  const fault = deal
    ? `${matches.length} deals have the ref ${quote(idOrRef)}, so add --business`
    : `No deal has the id or ref ${quote(idOrRef)}`;
  throw new OperatorError(`${fault}. Nothing was ended.`);
}
