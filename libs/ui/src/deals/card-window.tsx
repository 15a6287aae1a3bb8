/** @jsxImportSource @emotion/react */
import { css } from '@emotion/react';
import { when } from '@synchronia/design';
import type { Deal } from '@synchronia/domain';
import { useWhileFirstDrawn } from '@synchronia/domain/client';
import { Fragment, memo, type ReactNode, useDeferredValue, useMemo, useRef, useState } from 'react';
import { DealCard } from './deal-card';
import { useBlockPlace, wasMeasured } from './use-block-place';

const CARD_GAP_PX = 16;
/** It fills whole rows of one to four columns, which is as many as the grid has. */
const CARDS_IN_BLOCK = 12;

const columnMinimum = `max(256px, 25% - ${CARD_GAP_PX}px)`;

export const cardGrid = css({
  display: 'grid',
  gap: CARD_GAP_PX,
  alignContent: 'start',
  gridTemplateColumns: '100%',
  [when.sm]: { gridTemplateColumns: `repeat(auto-fill, minmax(${columnMinimum}, 1fr))` },
});

/** Across the grid, under its first row of cards. */
export const SECOND_ROW = { gridArea: '2 / 1 / auto / -1', minWidth: 0 };

// A shorter list is drawn whole, so that the browser can search and print all of it.
const MAX_CARDS_DRAWN_WHOLE = 60;

const stack = { display: 'flex', flexDirection: 'column', gap: CARD_GAP_PX } as const;

const toBlocks = (deals: Deal[]) =>
  Array.from({ length: Math.ceil(deals.length / CARDS_IN_BLOCK) }, (_, index) =>
    deals.slice(index * CARDS_IN_BLOCK, (index + 1) * CARDS_IN_BLOCK),
  );

/** The cards of a list. A long one draws only the blocks near the screen and the focus. */
export const CardWindow = memo(function CardWindow({
  deals,
  secondRow,
}: Pick<Props, 'deals' | 'secondRow'>) {
  const blocks = useMemo(() => toBlocks(deals), [deals]);
  const [focused, setFocused] = useState(-Infinity);
  // Tab must find the next card drawn, also when the page has been scrolled away from the focus.
  const [focusReach, setFocusReach] = useState(0);
  const isShort = deals.length <= MAX_CARDS_DRAWN_WHOLE;

  return (
    <div style={stack} onKeyDownCapture={({ key }) => key === 'Tab' && setFocusReach(1)}>
      {blocks.map((block, index) => (
        <CardBlock
          key={index}
          index={index}
          deals={block}
          secondRow={index === 0 && secondRow}
          isKept={isShort || Math.abs(index - focused) <= focusReach}
          onFocus={setFocused}
        />
      ))}
    </div>
  );
});

// As many as a phone shows at once.
const FIRST_CARDS = 2;
// As many as a wide screen shows. A public page has them all, for a reader that runs no script.
const CARDS_FROM_SERVER = 6;

interface Props {
  index: number;
  deals: Deal[];
  /** Follows the first card, and places itself with `SECOND_ROW`. It must stay the same element. */
  secondRow?: ReactNode;
  /** Drawn however far from the screen it is. */
  isKept: boolean;
  onFocus(index: number): void;
}

/** A few rows of cards, or the empty space that they took when they were last drawn. */
const CardBlock = memo(function CardBlock({ index, deals, secondRow, isKept, onFocus }: Props) {
  const ids = deals.map(({ _id }) => _id).join();
  const grid = useRef<HTMLDivElement>(null);
  // A new block leaves its cards, the list's first few apart, to a render that a tap can interrupt.
  const [firstScreen] = useState(useWhileFirstDrawn());
  const isPublic = firstScreen !== undefined && !firstScreen.shopper;
  const isWhole = useDeferredValue(true, isPublic || wasMeasured(ids));
  const place = useBlockPlace(grid, ids, isWhole);
  // A link opens the list at its top, wherever it was left.
  const isForced = isKept || (index === 0 && !place.isObserved);
  const isDrawn = isForced || place.isNear;

  const firstCount = firstScreen ? CARDS_FROM_SERVER : FIRST_CARDS;
  const cards = isWhole ? deals : deals.slice(0, index === 0 ? firstCount : 0);
  // Until it is whole, it keeps what follows it off the screen.
  const minHeight = cards.length < deals.length ? '200vh' : undefined;
  return (
    <div
      css={cardGrid}
      ref={grid}
      style={isDrawn ? { minHeight } : { height: place.heightPx }}
      onFocusCapture={() => onFocus(index)}
    >
      {isDrawn &&
        cards.map((deal, at) => (
          <Fragment key={deal._id}>
            {isForced || place.hasReached(at) ? (
              <DealCard deal={deal} isUrgent={index === 0 && at === 0} />
            ) : (
              <div style={{ height: place.cardHeightsPx?.[at] }} />
            )}
            {at === 0 && secondRow}
          </Fragment>
        ))}
    </div>
  );
}, haveSameProps);

function haveSameProps(before: Props, after: Props) {
  return (
    before.isKept === after.isKept &&
    before.secondRow === after.secondRow &&
    before.deals.length === after.deals.length &&
    before.deals.every((deal, at) => deal === after.deals[at])
  );
}
