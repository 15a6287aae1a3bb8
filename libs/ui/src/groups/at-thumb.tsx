import Box from '@mui/material/Box';
import GlobalStyles from '@mui/material/GlobalStyles';
import type { ReactNode } from 'react';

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
