import { createContext, type ReactNode, use, useMemo, useSyncExternalStore } from 'react';
import { createPath, type NavigationType, type Navigator, Router, type To } from 'react-router-dom';
import { FollowLink, type Step } from './link';
import { currentPage, pushPage, replacePage, watchPage } from './page-history';

const createHref = (to: To) => (typeof to === 'string' ? to : createPath(to));

const navigator: Navigator = {
  createHref,
  go: (delta) => history.go(delta),
  push: (to, state) => pushPage(createHref(to), state),
  replace: (to, state) => replacePage(createHref(to), state),
};

function follow(to: string, { state, replace }: Step) {
  const isShown = new URL(to, location.href).href === location.href;
  ((replace ?? isShown) ? replacePage : pushPage)(to, state);
}

/** On a server, which has no history: the whole address of the page that it draws. */
export const ServerAddress = createContext<string | undefined>(undefined);

/** The history entry that is shown. */
export function usePage(): ReturnType<typeof currentPage> {
  const href = use(ServerAddress);
  const drawn = useMemo(() => href && { href, key: '', idx: 0, arrivedBy: 'POP' as const }, [href]);
  return useSyncExternalStore(watchPage, currentPage, () => drawn || currentPage());
}

/** In place of `BrowserRouter`, which would take the Back that closes an overlay for its own. */
export function PageRouter({ children }: { children: ReactNode }) {
  const { href, key, usr, arrivedBy } = usePage();
  const { pathname, search, hash } = new URL(href);
  return (
    <Router
      location={{ pathname, search, hash, key, state: usr }}
      navigationType={arrivedBy as NavigationType}
      navigator={navigator}
      useTransitions={false}
    >
      <FollowLink value={follow}>{children}</FollowLink>
    </Router>
  );
}
