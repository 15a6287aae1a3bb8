import { dealFingerprint, MAX_WATCHED_DEALS } from '../../realtime/realtime-events';
import { api } from '../api/base-api';
import { forgetSession } from '../auth/session';
import { cachedDeals, refreshCachedDeal } from '../deals/cached-deals';
import { refreshAccount } from '../profile/account';
import type { ClientStore } from '../store';
import { followConversations } from './follow-conversations';
import { openSocket } from './open-socket';

/** Keeps the store's cache as fresh as the server, until the function that it returns is called. */
export function connectRealtime(store: ClientStore) {
  const { dispatch, getState, subscribe } = store;
  const platform = dispatch((_dispatch, _getState, extra) => extra);
  const { socket, close } = openSocket(platform, () => void dispatch(forgetSession('expired')));
  const refetch = (...tags: ('Notifications' | 'Favorites' | 'Groups' | 'Vouchers' | 'People')[]) =>
    dispatch(api.util.invalidateTags(tags));
  let watchedIds = new Set<string>();
  let seenAnswers: unknown;
  let hasConnected = false;

  function watchNewDeals() {
    const state = getState();
    if (!socket.connected || state.api.queries === seenAnswers) return;
    seenAnswers = state.api.queries;
    const deals = cachedDeals(state);
    const unwatched = [...deals].filter(([id]) => !watchedIds.has(id)).slice(-MAX_WATCHED_DEALS);
    watchedIds = new Set(deals.keys());
    if (!unwatched.length) return;
    const fingerprints = unwatched.map(([id, deal]) => [id, dealFingerprint(deal)] as const);
    socket.emit('deals:watch', Object.fromEntries(fingerprints));
  }

  // Events that were sent while there was no socket are gone, so it asks what has changed.
  socket.on('connect', () => {
    watchedIds = new Set();
    seenAnswers = undefined;
    watchNewDeals();
    refetch('Notifications', 'Groups', 'Vouchers', 'People');
    dispatch(refreshAccount());
    if (hasConnected) refetch('Favorites');
    hasConnected = true;
  });

  socket.on('notifications:changed', () => refetch('Notifications'));

  socket.on('group:changed', () => refetch('Groups'));
  socket.on('friends:changed', () => {
    refetch('People', 'Groups');
    dispatch(refreshAccount());
  });
  socket.on('vouchers:changed', () => refetch('Vouchers'));

  socket.on('deal:changed', ({ dealId, deal }) => {
    const wasLiked = cachedDeals(getState()).get(dealId)?.likedByMe ?? false;
    const isLikedHere = getState().likes[dealId] !== undefined;
    dispatch(refreshCachedDeal(deal));
    if (wasLiked !== deal.likedByMe && !isLikedHere) refetch('Favorites');
  });

  const unsubscribe = subscribe(watchNewDeals);
  const stopFollowing = followConversations(store, socket);
  return () => {
    stopFollowing();
    unsubscribe();
    close();
  };
}
