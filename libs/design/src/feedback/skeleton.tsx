/** @jsxImportSource @emotion/react */
import { css, keyframes } from '@emotion/react';
import { colours, CORNER_PX } from '../theme/tokens';

const pulse = keyframes({ '50%': { opacity: 0.4 } });
const block = css({
  backgroundColor: colours.sandTint,
  borderRadius: CORNER_PX,
  animation: `${pulse} 2s ease-in-out 0.5s infinite`,
});

/** Holds the place of something that is loading. Material UI's own would weigh on the feed. */
export const Skeleton = (props: { heightPx?: number; width?: number | string }) => (
  <div css={block} style={{ height: props.heightPx, width: props.width }} />
);
