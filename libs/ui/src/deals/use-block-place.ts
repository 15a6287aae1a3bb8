import { type RefObject, startTransition, useEffect, useState } from 'react';

const NEAR_SCREEN = '200% 0px';

interface Place {
  isNear: boolean;
  heightPx?: number;
  /** As they were when the block was last drawn whole. */
  cardHeightsPx?: number[];
}

/** The cards of a returning block that are drawn so far: those within `radius` of the card `from`. */
interface Reach {
  from: number;
  radius: number;
  /** As many as fill the screen. */
  step: number;
}

/** By a block's deals. It outlives the page, so that Back finds every block where it was. */
const places = new Map<string, Place>();

export const wasMeasured = (ids: string) => places.has(ids);

/** Starts in the middle of the screen, or else with the card that is nearest to it. */
function firstReach({ top, height }: DOMRectReadOnly, count: number): Reach {
  const atMiddle = Math.floor(((innerHeight / 2 - top) / height) * count);
  const step = Math.ceil((innerHeight / height) * count);
  const from = Math.min(Math.max(atMiddle, 0), count - 1);
  return { from, radius: Math.floor((step - 1) / 2), step };
}

/** A screenful further, also of where the screen has got to meanwhile. Undefined once that is all. */
function nextReach(reach: Reach, box: DOMRectReadOnly, count: number): Reach | undefined {
  const movedBy = Math.abs(firstReach(box, count).from - reach.from);
  const radius = Math.max(reach.radius, movedBy) + reach.step;
  return radius < count ? { ...reach, radius } : undefined;
}

/**
 * Whether a block of cards is near the screen, and how much room it takes. One that comes back is
 * drawn a screenful in each frame. All at once would leave the screen blank meanwhile, and in a
 * transition it would wait for as long as the scrolling went on.
 */
export function useBlockPlace(grid: RefObject<HTMLElement | null>, ids: string, isReady: boolean) {
  const [seen, setSeen] = useState<Place & { ids: string; reach?: Reach }>();
  const observed = seen?.ids === ids ? seen : undefined;
  const reach = observed?.reach;
  const count = ids.split(',').length;

  useEffect(() => {
    const block = grid.current;
    if (!isReady || !block) return;

    function measure({ boundingClientRect: box, isIntersecting }: IntersectionObserverEntry) {
      // The page is hidden while the next one loads, and then nothing has a height.
      if (!block || !box.height) return;
      const cards = [...block.querySelectorAll('article')];
      const cardHeightsPx =
        cards.length === count
          ? cards.map((card) => card.getBoundingClientRect().height)
          : places.get(ids)?.cardHeightsPx;
      const place = { isNear: isIntersecting, heightPx: box.height, cardHeightsPx };
      places.set(ids, place);
      if (!isIntersecting || cards.length === count)
        startTransition(() => setSeen({ ids, ...place }));
      else setSeen({ ids, ...place, reach: cardHeightsPx && firstReach(box, count) });
    }
    const observer = new IntersectionObserver((entries) => entries.forEach(measure), {
      root: document,
      rootMargin: NEAR_SCREEN,
    });
    observer.observe(block);
    return () => observer.disconnect();
  }, [grid, ids, count, isReady]);

  useEffect(() => {
    const block = grid.current;
    if (!reach || !block) return;
    const frame = requestAnimationFrame(() => {
      const next = nextReach(reach, block.getBoundingClientRect(), count);
      setSeen((now) => (now?.reach === reach ? { ...now, reach: next } : now));
    });
    return () => cancelAnimationFrame(frame);
  }, [grid, count, reach]);

  const place: Place = observed ?? places.get(ids) ?? { isNear: true };
  return {
    ...place,
    isObserved: observed !== undefined,
    hasReached: (at: number) => !reach || Math.abs(at - reach.from) <= reach.radius,
  };
}
