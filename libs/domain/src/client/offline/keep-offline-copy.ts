import { QueryStatus } from '@reduxjs/toolkit/query';
import type { RequestOf } from '../../contracts/contract';
import { httpRequest } from '../../contracts/http-request';
import { DEFAULT_FILTERS, filterQuery } from '../../deals/deal-filters';
import { listNearbyDeals } from '../../deals/deals.contract';
import { FALLBACK_COORDINATES } from '../../region/coordinates';
import type { Voucher } from '../../vouchers/voucher';
import type { ClientState, ClientStore } from '../store';
import { writeStored } from '../stored-values';
import { COPY_VERSION, feedKey, type OfflineCopy, readOfflineCopy } from './offline-copy';

const MAX_KEPT_PAGES = 10;
const MAX_OPENED_VOUCHERS = 20;
const PAUSE_AFTER_LIKE_MS = 500;

type FeedRequest = RequestOf<typeof listNearbyDeals>;

const keyOf = ({ params, query }: FeedRequest) =>
  feedKey(httpRequest(listNearbyDeals, { params, query: { ...query, page: 1 } }).url);

const plainFeedKey = () =>
  keyOf({
    params: { distance: DEFAULT_FILTERS.distanceMetres, ...FALLBACK_COORDINATES },
    query: filterQuery(DEFAULT_FILTERS),
  });

/** An endpoint's answers in the cache, oldest first. */
const answersOf = ({ api }: ClientState, endpointName: string) =>
  Object.values(api.queries)
    .flatMap((entry) =>
      entry?.endpointName === endpointName && entry.status === QueryStatus.fulfilled ? entry : [],
    )
    .sort((a, b) => (a.fulfilledTimeStamp ?? 0) - (b.fulfilledTimeStamp ?? 0));

const pagesOf = <Page>(entry: { data?: unknown } | undefined) =>
  (entry?.data as { pages: Page[] } | undefined)?.pages.slice(0, MAX_KEPT_PAGES);

/** Those that were seen on their own pages, and that no later list has told of again. */
function openedVouchers(state: ClientState, old: Voucher[]) {
  // Offline, the list in the cache came from the copy, and tells nothing new.
  const list = state.connection === 'online' ? answersOf(state, 'listVouchers').at(-1) : undefined;
  const listed = pagesOf<{ vouchers: Voucher[] }>(list)?.flatMap((page) => page.vouchers) ?? [];
  const isListed = ({ _id }: Voucher) => listed.some((voucher) => voucher._id === _id);
  const opened = answersOf(state, 'getVoucher')
    .flatMap(({ data, fulfilledTimeStamp = 0 }) => {
      const { voucher } = data as { voucher: Voucher };
      return isListed(voucher) && fulfilledTimeStamp < (list?.startedTimeStamp ?? 0) ? [] : voucher;
    })
    .reverse();
  const others = old.filter((one) => !isListed(one) && !opened.some(({ _id }) => _id === one._id));
  return [...opened, ...others].slice(0, MAX_OPENED_VOUCHERS);
}

function updatedCopy(state: ClientState, uid: string, old: OfflineCopy | null): OfflineCopy {
  const latest = (endpointName: string) => answersOf(state, endpointName).at(-1);
  const feeds = { ...old?.feeds };
  // The unfiltered feed, which the app opens on, and the last one that was looked at.
  for (const entry of answersOf(state, 'listNearbyDeals')) {
    const request = entry.originalArgs as FeedRequest;
    if ('hasNoCopy' in request) continue;
    const key = keyOf(request);
    for (const kept of Object.keys(feeds)) {
      if (kept !== plainFeedKey()) Reflect.deleteProperty(feeds, kept);
    }
    feeds[key] = pagesOf(entry) ?? [];
  }
  return {
    version: COPY_VERSION,
    uid,
    config: latest('getConfig')?.data ?? old?.config,
    feeds,
    favorites: pagesOf(latest('listFavorites')) ?? old?.favorites ?? [],
    vouchers: pagesOf(latest('listVouchers')) ?? old?.vouchers ?? [],
    openedVouchers: openedVouchers(state, old?.openedVouchers ?? []),
  };
}

/** Stores what the cache holds of the feed, favourites and vouchers. Call it once for a store. */
export function keepOfflineCopy({ dispatch, getState, subscribe }: ClientStore) {
  const { storage } = dispatch((_dispatch, _getState, platform) => platform);
  let seenAnswers: unknown;
  let writing = Promise.resolve();

  async function write() {
    const uid = getState().session.account?.uid;
    if (!uid || getState().api.queries === seenAnswers) return;
    const old = await readOfflineCopy(storage, uid);
    // Read after the wait, so that nothing is written for a user who has signed out meanwhile.
    const state = getState();
    if (state.session.account?.uid !== uid) return;
    seenAnswers = state.api.queries;
    const fresh = updatedCopy(state, uid, old);
    // Offline, the cache's lists are parts of the copy itself. A voucher may still be news.
    const copy =
      old && state.connection !== 'online'
        ? { ...old, openedVouchers: fresh.openedVouchers }
        : fresh;
    if (JSON.stringify(copy) !== JSON.stringify(old))
      await writeStored(storage, 'offlineCopy', copy);
  }

  const queueWrite = () => void (writing = writing.then(write));
  // A write holds up a slow phone for several frames, so a run of likes shares one, after the last.
  let { likes } = getState();
  let pause: ReturnType<typeof setTimeout> | undefined;
  function resume() {
    pause = undefined;
    queueWrite();
  }
  subscribe(() => {
    if (getState().likes !== likes) {
      likes = getState().likes;
      clearTimeout(pause);
      pause = setTimeout(resume, PAUSE_AFTER_LIKE_MS);
    }
    if (pause === undefined) queueWrite();
  });
  queueWrite();
}
