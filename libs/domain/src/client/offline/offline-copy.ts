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

/** A feed's address without its position, page and cursor, since a shopper who is offline still moves. */
export const feedKey = (url: string) =>
  url
    .replace(/(\/[^/?]+){2}\?/, '?')
    .replace(/&after=[^&]*/, '')
    .replace(PAGE, '');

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

/** With those that were claimed or changed since the list was saved. */
function voucherPage({ vouchers: pages, openedVouchers }: OfflineCopy, pageIndex: number) {
  const isIn = (all: Voucher[]) => (one: Voucher) => all.find(({ _id }) => _id === one._id);
  const isListed = isIn(pages.flatMap((page) => page.vouchers));
  const vouchers = [
    ...openedVouchers.filter((one) => pageIndex === 0 && !isListed(one)),
    ...(pages[pageIndex]?.vouchers ?? []).map((one) => isIn(openedVouchers)(one) ?? one),
  ];
  // One may have been given since, so the copy never says that there is none.
  return vouchers.length
    ? { currentPage: 1, totalPages: 1, ...pages[pageIndex], vouchers }
    : undefined;
}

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
      return voucherPage(copy, pageIndex);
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
