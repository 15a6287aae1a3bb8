import Box from '@mui/material/Box';
import GlobalStyles from '@mui/material/GlobalStyles';
import type { ReactNode } from 'react';
import { BOTTOM_BAR_PX } from '../shell/phone-bars';

// On a shorter screen it would leave too little of the page.
const PHONE = '@media (max-width: 599px) and (min-height: 520px)';
/** The most that it covers, with a hint of three lines. */
const COVERED_PX = 180;

// Room that is kept for the focus would scroll the page under a finger that taps inside it.
const FOCUS_ELSEWHERE = ':root:not(:has([data-at-thumb]:focus-within))';

const held = {
  position: 'sticky',
  mx: -2,
  my: -1,
  px: 2,
  py: 1,
  borderTop: 1,
  borderColor: 'divider',
};

/** Keeps a `GroupSummary`'s main action in view on a phone, until its own place is scrolled to. */
export function AtThumb({ abovePx = 0, children }: { abovePx?: number; children: ReactNode }) {
  return (
    <Box
      data-at-thumb
      sx={{
        display: 'grid',
        gap: 1,
        bgcolor: 'background.paper',
        [PHONE]: { ...held, bottom: abovePx },
      }}
    >
      {/* So that it never hides what the keyboard has moved to. */}
      <GlobalStyles
        styles={{ [PHONE]: { [FOCUS_ELSEWHERE]: { scrollPaddingBottom: abovePx + COVERED_PX } } }}
      />
      {children}
    </Box>
  );
}

/** The most that `fixedAtThumb` covers, with a label of two lines. */
const FIXED_PX = 84;

/** As the `sx` of a long page's main action, which holds a `RoomForThumb`: a bar above a phone's own. */
export const fixedAtThumb = {
  [PHONE]: {
    ...held,
    position: 'fixed',
    inset: `auto 0 var(--bottom-bar, ${BOTTOM_BAR_PX}px)`,
    zIndex: 3,
    mx: 0,
    my: 0,
    bgcolor: 'background.paper',
    boxShadow: '0 -4px 16px rgb(0 0 0 / 0.06)',
  },
};

const room = {
  [PHONE]: {
    body: { paddingBottom: FIXED_PX },
    ':root': { scrollPaddingBottom: BOTTOM_BAR_PX + FIXED_PX + 8 },
  },
};

/** So that the bar hides neither the page's end nor what the keyboard has moved to. */
export const RoomForThumb = () => <GlobalStyles styles={room} />;
