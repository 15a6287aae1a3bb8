import { currentPage, watchPage } from '@synchronia/design';
import { useLayoutEffect } from 'react';
import { useLocation } from 'react-router-dom';

/** As a link's state: it changes part of the page, which should stay where it is. */
export const KEEP_SCROLL = 'keep-scroll';

const STORAGE_KEY = 'scrollPlaces';
const SETTLED_FRAMES = 30;
const OWN_MOVES = ['wheel', 'touchstart', 'pointerdown', 'keydown'];

/** Where a page was left. The cards above a link may change, so the link counts before the offset. */
interface Place {
  offsetPx: number;
  link?: { href: string; topPx: number };
}

/** By the page's key. */
let places: Record<string, Place | undefined> | undefined;

/** Gives the places that the tab's last document left behind, once. */
function takeStoredPlaces(): typeof places {
  try {
    const json = sessionStorage.getItem(STORAGE_KEY);
    sessionStorage.removeItem(STORAGE_KEY);
    return JSON.parse(json ?? 'null');
  } catch {
    return undefined;
  }
}

function storePlaces() {
  try {
    if (Object.values(places ?? {}).some(Boolean))
      sessionStorage.setItem(STORAGE_KEY, JSON.stringify(places));
  } catch {
    // A reload then starts at the top.
  }
}

export function forgetPlaces() {
  takeStoredPlaces();
  places = {};
}

const links = () => [...document.querySelectorAll<HTMLAnchorElement>('main a[href]')];
const topOf = (element: Element) => element.getBoundingClientRect().top;

function presentPlace(): Place | undefined {
  if (!scrollY) return undefined;
  const all = links();
  const inView = all.filter(
    (link) =>
      topOf(link) > 0 &&
      topOf(link) < innerHeight &&
      !all.some((other) => other !== link && other.href === link.href),
  );
  const link = inView.find((one) => one === document.activeElement) ?? inView[0];
  return { offsetPx: scrollY, link: link && { href: link.href, topPx: topOf(link) } };
}

/**
 * Holds the page at `place` until it has settled there, or the shopper moves it. A list that is too
 * short is held at its end, where it loads its next page. Calling the result lets go.
 */
function returnTo({ offsetPx, link }: Place, onDone: () => void) {
  let frame = 0;
  let stillFrames = 0;
  let last = { offsetPx: NaN, heightPx: NaN };

  function stop() {
    cancelAnimationFrame(frame);
    for (const name of OWN_MOVES) removeEventListener(name, stop, true);
    onDone();
  }

  function hold() {
    const heightPx = document.body.scrollHeight;
    const isSameHeight = heightPx === last.heightPx;
    if (isSameHeight && scrollY !== last.offsetPx) return stop();
    const found = link && links().find(({ href }) => href === link.href);
    const wantedPx = found ? scrollY + topOf(found) - link.topPx : offsetPx;
    if (Math.abs(scrollY - wantedPx) >= 1) scrollTo(0, wantedPx);
    stillFrames = isSameHeight && (found || scrollY > wantedPx - 1) ? stillFrames + 1 : 0;
    last = { offsetPx: scrollY, heightPx };
    if (stillFrames < SETTLED_FRAMES) frame = requestAnimationFrame(hold);
    else stop();
  }

  for (const name of OWN_MOVES) addEventListener(name, stop, { capture: true, passive: true });
  hold();
  return stop;
}

/** A new page starts at the top. Back and a reload return to where the old one was. */
export function useScrollMemory(isFromServer: boolean) {
  const { key } = useLocation();

  useLayoutEffect(() => {
    history.scrollRestoration = 'manual';
    const { arrivedBy, usr } = currentPage();
    // A page from the server can be scrolled before the app is there, and then stays where it is.
    const isMoved = isFromServer && !places && scrollY > 0;
    places ??= takeStoredPlaces() ?? {};
    const place = isMoved ? undefined : places[key];
    let isReturning = place !== undefined;
    const letGo = place && returnTo(place, () => (isReturning = false));
    if (!place && !isMoved && arrivedBy !== 'REPLACE' && usr !== KEEP_SCROLL && !location.hash)
      scrollTo(0, 0);

    function remember() {
      if (places && !isReturning) places[key] = presentPlace();
    }
    // A phone may discard a tab that is out of sight, with no other warning.
    function store() {
      remember();
      if (document.hidden) storePlaces();
    }
    const unwatch = watchPage(remember);
    document.addEventListener('visibilitychange', store);
    return () => {
      letGo?.();
      unwatch();
      document.removeEventListener('visibilitychange', store);
    };
  }, [key, isFromServer]);
}
