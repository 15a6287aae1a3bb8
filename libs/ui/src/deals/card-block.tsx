import { styled } from '@mui/material/styles';
import type { Deal } from '@synchronia/domain';
import { memo, startTransition, useDeferredValue, useEffect, useRef, useState } from 'react';
import { cardGrid } from './card-grid';
import { DealCard } from './deal-card';

// As many as a phone shows at once.
const FIRST_CARDS = 2;
const NEAR_SCREEN = '200% 0px';

interface Place {
  heightPx: number;
  isNear: boolean;
}

/** By a block's deals. It outlives the page, so that Back finds every block where it was. */
const places = new Map<string, Place>();

const Grid = styled('div')(({ theme }) => theme.unstable_sx(cardGrid));

interface Props {
  index: number;
  deals: Deal[];
  /** Drawn however far from the screen it is. */
  isKept: boolean;
  onFocus(index: number): void;
}

/** A few rows of cards, or the empty space that they took when they were last drawn. */
export const CardBlock = memo(function CardBlock({ index, deals, isKept, onFocus }: Props) {
  const ids = deals.map(({ _id }) => _id).join();
  const grid = useRef<HTMLDivElement>(null);
  const [place, setPlace] = useState<Place & { ids: string }>();
  const isObserved = place?.ids === ids;
  const { heightPx, isNear = true } = (isObserved ? place : places.get(ids)) ?? {};
  // A link opens the list at its top, wherever it was left.
  const isDrawn = isKept || isNear || (index === 0 && !isObserved);
  // A new block leaves its cards, the list's first few apart, to a render that a tap can interrupt.
  const isWhole = useDeferredValue(true, heightPx !== undefined);

  useEffect(() => {
    if (!isWhole || !grid.current) return;
    const observer = new IntersectionObserver(
      (entries) => {
        for (const { boundingClientRect, isIntersecting } of entries) {
          // The page is hidden while the next one loads, and then nothing has a height.
          if (!boundingClientRect.height) continue;
          const measured = { heightPx: boundingClientRect.height, isNear: isIntersecting };
          places.set(ids, measured);
          startTransition(() => setPlace({ ids, ...measured }));
        }
      },
      { root: document, rootMargin: NEAR_SCREEN },
    );
    observer.observe(grid.current);
    return () => observer.disconnect();
  }, [ids, isWhole]);

  const cards = isWhole ? deals : deals.slice(0, index === 0 ? FIRST_CARDS : 0);
  // Until it is whole, it keeps what follows it off the screen.
  const minHeight = cards.length < deals.length ? '200vh' : undefined;
  return (
    <Grid
      ref={grid}
      style={isDrawn ? { minHeight } : { height: heightPx }}
      onFocus={() => onFocus(index)}
    >
      {isDrawn &&
        cards.map((deal, at) => (
          <DealCard key={deal._id} deal={deal} isUrgent={index === 0 && at === 0} />
        ))}
    </Grid>
  );
}, haveSameProps);

function haveSameProps(before: Props, after: Props) {
  return (
    before.isKept === after.isKept &&
    before.deals.length === after.deals.length &&
    before.deals.every((deal, at) => deal === after.deals[at])
  );
}
