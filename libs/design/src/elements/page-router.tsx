import { type ReactNode, useSyncExternalStore } from 'react';
import { createPath, type NavigationType, type Navigator, Router, type To } from 'react-router-dom';
import { currentPage, pushPage, replacePage, watchPage } from './page-history';

const createHref = (to: To) => (typeof to === 'string' ? to : createPath(to));

const navigator: Navigator = {
  createHref,
  go: (delta) => history.go(delta),
  push: (to, state) => pushPage(createHref(to), state),
  replace: (to, state) => replacePage(createHref(to), state),
};

/** The history entry that is shown. */
export const usePage = () => useSyncExternalStore(watchPage, currentPage);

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
      {children}
    </Router>
  );
}
