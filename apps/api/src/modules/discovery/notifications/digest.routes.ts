import { listDigestDeals } from '@synchronia/domain';
import { openPage, PAGE_SIZE } from '../../../platform/database/paging';
import { isAmong } from '../../../platform/database/store';
import type { Route } from '../../../platform/doors';
import type { Services } from '../../../platform/services';
import { isVisible } from '../../catalogue';
import { getDigest } from '../../social';
import { dealCards } from '../deals/deal-cards';

export function digestRoutes(route: Route, { store }: Services) {
  route(listDigestDeals, async ({ params, query, ...who }) => {
    const { key, offset, answer } = openPage(query, ['digest', params.id], ['integer']);
    const { count, dealIds, createdAt } = await getDigest(store, who.actor.id, params.id);
    const visible = await store.db
      .selectFrom('deals')
      .select('id')
      .where(isAmong('id', dealIds))
      .where(isVisible(store))
      .execute();
    // The cursor is a place in the digest, which holds still when a deal before it is hidden.
    const left = dealIds.filter(
      (id, place) => place > (key?.[0] ?? -1) && visible.some((deal) => deal.id === id),
    );
    const shown = left.slice(offset, offset + PAGE_SIZE);
    return {
      ...answer(left.length, [dealIds.indexOf(shown.at(-1) ?? '')]),
      results: await dealCards(store, who, shown),
      total: visible.length,
      announced: count,
      createdAt: createdAt.toISOString(),
    };
  });
}
