import { useEffectEvent, useLayoutEffect } from 'react';

// The tab's history, for the router and for overlays, which must agree on what Back does.
//
// An overlay adds a copy of its page's entry, the cover, so that Back closes it and stays on the
// page. Taking an entry away is slow and would race with the next link, so a cover stays after its
// overlay has closed, and Back and Forward then pass over it.

interface Entry {
  /** The same for a page and its cover, and when its address is replaced. */
  key: string;
  /** How many of the app's pages came before it. */
  idx: number;
  /** A link's state. */
  usr?: unknown;
  /** The uid of whoever was signed in when it was shown. */
  owner?: string;
  isCover?: boolean;
}

interface Page extends Entry {
  href: string;
  arrivedBy: 'PUSH' | 'REPLACE' | 'POP';
}

const listeners = new Set<() => void>();
const overlays: (() => void)[] = [];
let page: Page | undefined;
let isClosingOverlay = false;

const newEntry = (idx: number): Entry => ({ key: Math.random().toString(36).slice(2), idx });

function show(next: Page, write: 'pushState' | 'replaceState' = 'replaceState') {
  const { href, arrivedBy, ...entry } = next;
  history[write](entry, '', href);
  page = { ...entry, arrivedBy, href: location.href };
  for (const listener of listeners) listener();
  return page;
}

/** An entry that the browser made itself, as for a typed address, has no state yet. */
const arrivedAt = (idx: number): Page => ({
  ...newEntry(idx),
  ...(history.state as Entry | null),
  href: location.href,
  arrivedBy: 'POP',
});

function onTraversal() {
  const left = currentPage();
  const arrived = arrivedAt(left.idx + 1);
  if (arrived.key !== left.key) return void show(arrived);
  // The address may have changed under the cover, as a sheet's filters do, and that change stands.
  show({ ...left, isCover: arrived.isCover });
  const closeTopOverlay = overlays.at(-1);
  if (!closeTopOverlay) return history.go(arrived.isCover ? 1 : -1);
  if (arrived.isCover) return;
  isClosingOverlay = true;
  closeTopOverlay();
  setTimeout(() => {
    isClosingOverlay = false;
    // Not a new entry: after one that no tap has asked for, Chrome's Back skips the whole app.
    if (overlays.length) history.forward();
  });
}

/** The history entry that is shown, and how the user came to it. */
export function currentPage(): Page {
  if (page) return page;
  addEventListener('popstate', onTraversal);
  return show(arrivedAt(0));
}

/** `listener` is called while the screen still shows the page before. */
export function watchPage(listener: () => void) {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

/** Goes to `href`, as a new step for Back. */
export const pushPage = (href: string, usr?: unknown) =>
  void show({ ...newEntry(currentPage().idx + 1), href, usr, arrivedBy: 'PUSH' }, 'pushState');

/** Changes the address, and adds no step for Back. */
export const replacePage = (href: string, usr?: unknown) =>
  void show({ ...currentPage(), href, usr, arrivedBy: 'REPLACE' });

/** Marks the present entry as shown to this user. */
export const setPageOwner = (owner: string) => void show({ ...currentPage(), owner });

/** Until the result is called, Back calls `close` and stays on the page. */
function coverPage(close: () => void) {
  const covered = currentPage();
  if (!covered.isCover && !isClosingOverlay) show({ ...covered, isCover: true }, 'pushState');
  overlays.push(close);
  return () => void overlays.splice(overlays.indexOf(close), 1);
}

/** For every overlay. `close` may keep it open, and the next Back then calls it again. */
export function useCloseOnBack(isOpen: boolean, close: () => void) {
  const onBack = useEffectEvent(close);
  useLayoutEffect(() => (isOpen ? coverPage(() => onBack()) : undefined), [isOpen]);
}
