import { colours, CORNER_PX } from './tokens';

// All but `pageColumn` are plain CSS, and so serve in both `sx` and `css`.

/** A raised surface: a hairline in place of a shadow. */
export const panel = {
  backgroundColor: colours.paper,
  border: '1px solid',
  borderColor: colours.divider,
  borderRadius: `${CORNER_PX}px`,
} as const;

/** Cuts text off after so many lines. */
export const clampLines = (lines: number) =>
  ({
    display: '-webkit-box',
    WebkitBoxOrient: 'vertical',
    WebkitLineClamp: lines,
    overflow: 'hidden',
  }) as const;

/** Read aloud, but not drawn. */
export const visuallyHidden = {
  position: 'absolute',
  width: '1px',
  height: '1px',
  overflow: 'hidden',
  clipPath: 'inset(50%)',
  whiteSpace: 'nowrap',
} as const;

/** Children side by side, centred on their height. */
export const row = { display: 'flex', alignItems: 'center' } as const;

/** The centred column of the public pages. */
export const pageColumn = { maxWidth: 1200, mx: 'auto', px: { xs: 2, sm: 4 } } as const;
