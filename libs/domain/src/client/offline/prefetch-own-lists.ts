import { configApi } from '../site';
import { favoritesApi } from '../favorites';
import type { ClientStore } from '../store';
import { vouchersApi } from '../vouchers';

// Each change to a list fetches all its loaded pages again, on the shopper's data.
const PREFETCHED_PAGES = 3;

const { listFavorites } = favoritesApi.endpoints;
const { listVouchers } = vouchersApi.endpoints;
const NEXT_PAGE = { direction: 'forward', subscribe: false } as const;

interface List {
  isSuccess: boolean;
  hasNextPage: boolean;
  data?: { pages: unknown[] };
}

const wantsMore = ({ isSuccess, hasNextPage, data }: List) =>
  isSuccess && hasNextPage && (data?.pages.length ?? 0) < PREFETCHED_PAGES;

/**
 * Keeps the user's vouchers in the cache and fresh, though no screen shows them, so that the offline
 * copy has each from the moment that it is given. Favourites too, while `isAllowed`.
 */
export function prefetchOwnLists(store: ClientStore, isAllowed: () => boolean) {
  const { dispatch, getState } = store;
  let heldFor: string | undefined;
  let held: { unsubscribe(): void }[] = [];

  function follow() {
    const config = configApi.endpoints.getConfig.select({})(getState()).data;
    const userId = config && getState().session.account?._id;
    const favorites = { params: { userId: userId ?? '' } };
    const wanted = userId && `${userId} ${isAllowed()}`;
    if (wanted !== heldFor) {
      heldFor = wanted;
      for (const list of held) list.unsubscribe();
      held = userId && isAllowed() ? [dispatch(listFavorites.initiate(favorites))] : [];
      if (userId && config?.features.includes('groups'))
        held.push(dispatch(listVouchers.initiate({})));
    }
    if (!userId || getState().connection !== 'online') return;
    if (isAllowed() && wantsMore(listFavorites.select(favorites)(getState())))
      void dispatch(listFavorites.initiate(favorites, NEXT_PAGE));
    if (wantsMore(listVouchers.select({})(getState())))
      void dispatch(listVouchers.initiate({}, NEXT_PAGE));
  }

  // Not at once, since `follow` itself dispatches.
  store.subscribe(() => void Promise.resolve().then(follow));
  follow();
}
