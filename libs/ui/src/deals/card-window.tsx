import type { Deal } from '@synchronia/domain';
import { useMemo, useState } from 'react';
import { CardBlock } from './card-block';
import { CARD_GAP_PX, CARDS_IN_BLOCK } from './card-grid';

// A shorter list is drawn whole, so that the browser can search and print all of it.
const MAX_CARDS_DRAWN_WHOLE = 60;

const stack = { display: 'flex', flexDirection: 'column', gap: CARD_GAP_PX } as const;

const toBlocks = (deals: Deal[]) =>
  Array.from({ length: Math.ceil(deals.length / CARDS_IN_BLOCK) }, (_, index) =>
    deals.slice(index * CARDS_IN_BLOCK, (index + 1) * CARDS_IN_BLOCK),
  );

/** The cards of a list. A long one draws only the blocks near the screen and the focus. */
export function CardWindow({ deals }: { deals: Deal[] }) {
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
          isKept={isShort || Math.abs(index - focused) <= focusReach}
          onFocus={setFocused}
        />
      ))}
    </div>
  );
}
