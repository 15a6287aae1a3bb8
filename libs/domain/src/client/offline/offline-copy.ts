import type { Deal } from '../../deals/deal';
import type { Voucher } from '../../vouchers/voucher';
import type { KeyValueStorage } from '../platform';
import { readStored } from '../stored-values';

/** Raise it when a kept answer changes shape, so that a release never draws an older one's copy. */
export const COPY_VERSION = 1;

/** What one user can still see with no connection. Each list is its pages, as the server sent them. */
export interface OfflineCopy {
  version: number;
  uid: string;
  config?: unknown;
  /** By `feedKey`. */
  feeds: Record<string, { deals: Deal[] }[]>;
  favorites: { results: Deal[] }[];
  vouchers: { vouchers: Voucher[] }[];
  /** Seen on their own pages since the list was fetched, newest first. */
  openedVouchers: Voucher[];
}

const PAGE = /\bpage=(\d+)/;

/** A feed's address without its position and page, since a shopper who is offline still moves. */
export const feedKey = (url: string) => url.replace(/(\/[^/?]+){2}\?/, '?').replace(PAGE, '');

export const readOfflineCopy = (storage: KeyValueStorage, uid: string) =>
  readStored<OfflineCopy>(
    storage,
    'offlineCopy',
    ({ feeds, favorites, vouchers, openedVouchers, ...owner }) =>
      owner.version === COPY_VERSION &&
      owner.uid === uid &&
      typeof feeds === 'object' &&
      feeds !== null &&
      [...Object.values(feeds), favorites, vouchers, openedVouchers].every(Array.isArray),
  );

/** What the copy can say in the server's place, if anything. A detail comes from its list. */
export function answerFromCopy(copy: OfflineCopy, endpointName: string, url: string): unknown {
  const pageIndex = Number(PAGE.exec(url)?.[1]) - 1;
  const isAskedFor = ({ _id }: { _id: string }) => url.endsWith(`/${_id}`);

  switch (endpointName) {
    case 'getConfig':
      return copy.config;
    case 'listNearbyDeals':
      return copy.feeds[feedKey(url)]?.[pageIndex];
    case 'listFavorites':
      return copy.favorites[pageIndex];
    case 'listVouchers':
      return copy.vouchers[pageIndex];
    case 'getDeal': {
      const liked = copy.favorites.flatMap((page) => page.results);
      const nearby = Object.values(copy.feeds).flatMap((pages) => pages.flatMap((p) => p.deals));
      const deal = [...liked, ...nearby].find(isAskedFor);
      return deal && { deal };
    }
    case 'getVoucher': {
      const listed = copy.vouchers.flatMap((page) => page.vouchers);
      const voucher = [...copy.openedVouchers, ...listed].find(isAskedFor);
      return voucher && { voucher };
    }
    default:
      return undefined;
  }
}
