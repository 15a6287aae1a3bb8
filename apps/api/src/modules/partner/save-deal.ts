import type { DealChanges } from '@synchronia/domain';
import type { Store } from '../../platform/database/store';
import { DomainError, invalidInput } from '../../platform/errors';
import type { Services } from '../../platform/services';
import { dealUpkeepRepository, type KeptBusiness, withdrawDeal } from '../catalogue';
import { dealLedger, type StoredDeal } from '../sheets/storing/deal-ledger';
import { storedStockRepository } from '../sheets/storing/stored-stock.repository';
import { matchKey } from '../sheets/understanding/match-key';
import { type DealValues, Fault } from '../sheets/understanding/records';
import { inStockTurn } from './in-stock-turn';
import { judgeDeal } from './judge-deal';
import { partnerDealsRepository } from './partner-deals.repository';

type Parts = Pick<Services, 'settings' | 'store' | 'files'>;

const dealExists = (id: string) =>
  new DomainError('conflict', 'deal-exists', (say) => say.partner.dealExists(id));

/** The business's deals that an import could take for this one. */
async function findAlike({ db }: Store, { id, isDemo }: KeptBusiness, deal: DealValues) {
  const wanted = { row: 1, businessId: id, ref: deal.ref, headlineKey: matchKey(deal.headline) };
  return (await storedStockRepository(db, isDemo).findDeals([wanted])).get(wanted.row) ?? [];
}

/** An ended deal that is posted again keeps its id, and so its views and likes. */
export const postDeal = (services: Parts, businessId: string, given: DealChanges) =>
  inStockTurn(services, businessId, async (store, business) => {
    const deals = partnerDealsRepository(store, businessId);
    const values = await judgeDeal({ ...services, store }, business, given);
    const match = dealLedger().find(businessId, values, await findAlike(store, business, values));
    if (match instanceof Fault) throw invalidInput({ ref: match.reason });

    const { id, stored } = match;
    if (!stored) await deals.add(business, id, values);
    else if (!(await deals.require(id)).hasEnded) throw dealExists(id);
    else await deals.update(id, { ...values, ref: values.ref ?? stored.ref, endedAt: null });
    return deals.require(id);
  });

export const changeDeal = (services: Parts, businessId: string, id: string, given: DealChanges) =>
  inStockTurn(services, businessId, async (store, business) => {
    const deals = partnerDealsRepository(store, businessId);
    const stored = await deals.require(id);
    const values = await judgeDeal({ ...services, store }, business, given, stored);
    if (values.ref !== stored.ref || matchKey(values.headline) !== matchKey(stored.headline)) {
      const other = (await findAlike(store, business, values)).find((deal) => deal.id !== id);
      if (other) throw dealExists(other.id);
    }
    await deals.update(id, {
      ...values,
      endedAt: isExtended(stored, values) ? null : stored.endedAt,
    });
    return deals.require(id);
  });

export const endDeal = (services: Parts, businessId: string, id: string) =>
  inStockTurn(services, businessId, async (store) => {
    const deals = partnerDealsRepository(store, businessId);
    const own = await deals.require(id);
    await dealUpkeepRepository(store).end([own.id]);
    return deals.require(id);
  });

export const withdrawOwnDeal = (services: Parts, businessId: string, id: string, reason: string) =>
  inStockTurn(services, businessId, async (store) => {
    const deals = partnerDealsRepository(store, businessId);
    const own = await deals.require(id);
    await withdrawDeal(store, own.id, reason);
    return deals.require(id);
  });

/** A deal that only ran out of days is on offer again once given more. One that was ended is not. */
const isExtended = ({ endedAt, endsAt }: StoredDeal, values: DealValues) =>
  endedAt && endsAt && endedAt >= endsAt && (!values.endsAt || values.endsAt > endsAt);
