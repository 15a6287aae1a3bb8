import { formatPlaceCookie, PLACE_COOKIE } from '@synchronia/domain';
import type { ClientStore } from '@synchronia/domain/client';
import { isDataSaverOn, watchDataSaver } from '@synchronia/ui';

const KEPT_SECONDS = 90 * 86_400;

/**
 * Tells the server where to draw the next feed. Signing out drops the cookie at once, so the server
 * draws nothing for a session that it has yet to hear the end of.
 */
export function keepPlaceCookie(store: ClientStore) {
  let written: string | undefined;

  function write() {
    const { session, location: place } = store.getState();
    if (session.status === 'loading') return;
    const wishes = { ...place, savesData: isDataSaverOn() };
    const value = session.account ? formatPlaceCookie(wishes, session.account) : '';
    if (value === written) return;
    written = value;
    const secure = location.protocol === 'https:' ? '; secure' : '';
    document.cookie = `${PLACE_COOKIE}=${encodeURIComponent(value)}; path=/; max-age=${value ? KEPT_SECONDS : 0}; samesite=lax${secure}`;
  }

  store.subscribe(write);
  watchDataSaver(write);
}
