import { type ClientStore, setLiked } from '@synchronia/domain/client';

/** Once the app holds a page that the server drew: catches up with what happened before that. */
export function catchUpWithPage(store: ClientStore) {
  const { likes = [], stop } = window.early ?? {};
  stop?.();
  for (const [dealId, isLiked] of likes) void store.dispatch(setLiked(dealId, isLiked));
  for (const picture of document.images) {
    const hasFailed = picture.complete && picture.currentSrc && !picture.naturalWidth;
    if (hasFailed) picture.dispatchEvent(new Event('error'));
  }
}
