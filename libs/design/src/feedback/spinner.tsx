/** @jsxImportSource @emotion/react */
import { css, keyframes } from '@emotion/react';
import { useCoreMessages } from '../design-root';
import { colours } from '../theme/tokens';

const turn = keyframes({ to: { transform: 'rotate(360deg)' } });

// Only the turning is animated, which goes on while the page's thread is busy.
const spinner = css({
  display: 'grid',
  placeItems: 'center',
  paddingBlock: 48,
  '& > span': {
    width: 40,
    height: 40,
    borderRadius: '50%',
    border: `3.5px solid ${colours.primary}`,
    borderTopColor: 'transparent',
    animation: `${turn} 1s linear infinite`,
  },
});

/** Centred, and named for a screen reader. */
export function Spinner({ label }: { label?: string }) {
  const { loading } = useCoreMessages().general;
  return (
    <div css={spinner}>
      <span role="progressbar" aria-label={label ?? loading} />
    </div>
  );
}
