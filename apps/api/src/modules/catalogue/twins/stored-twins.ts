import { type Actor, assertOperator } from '../../../platform/actor';
import type { Store } from '../../../platform/database/store';
import { isVisibleBusiness } from '../conditions';
import { twinIndex } from './nearby-index';
import type { Listing } from './twin-names';

const PAGE_SIZE = 1000;

type Stored = Listing & { id: string; isDemo: boolean };

interface TwinPair {
  business: Stored;
  twin: Stored;
  why: string;
  metres: number;
}

/** Up to `limit` pairs of listed businesses that may be one. It only reads: a merge is the operator's to ask for. */
export async function findStoredTwins(store: Store, actor: Actor, limit: number) {
  assertOperator(actor);
  const index = twinIndex<Stored>();
  const pairs: TwinPair[] = [];
  for (let after: string | undefined = ''; after !== undefined && pairs.length < limit;) {
    const page: Stored[] = await store.db
      .selectFrom('businesses')
      .select(['id', 'name', 'whatsapp', 'latitude', 'longitude', 'isDemo'])
      .where('id', '>', after)
      .where('removedAt', 'is', null)
      .where(isVisibleBusiness(store))
      .orderBy('id')
      .limit(PAGE_SIZE)
      .execute();
    for (const business of page) {
      const found = index.twinsOf(business).filter(({ twin }) => twin.isDemo === business.isDemo);
      pairs.push(...found.map((pair) => ({ business, ...pair })));
      index.add(business);
    }
    after = page.at(PAGE_SIZE - 1)?.id;
  }
  return pairs.slice(0, limit);
}
