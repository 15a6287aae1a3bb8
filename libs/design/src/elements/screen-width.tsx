/** @jsxImportSource @emotion/react */
import { css } from '@emotion/react';
import { type ReactNode, useSyncExternalStore } from 'react';
import { WIDE_SCREEN_PX } from '../theme/tokens';

const WIDE = `(min-width: ${WIDE_SCREEN_PX}px)`;

const isWideNow = () => matchMedia(WIDE).matches;

function watchWidth(onChange: () => void) {
  const query = matchMedia(WIDE);
  query.addEventListener('change', onChange);
  return () => query.removeEventListener('change', onChange);
}

/**
 * Whether there is room for a sidebar, and for a detail beside its list. A server cannot know, so
 * what it draws uses `AtWidth`.
 */
export const useIsWide = () => useSyncExternalStore(watchWidth, isWideNow, () => false);

const only = css({
  display: 'none',
  [`@media not all and ${WIDE}`]: { '&[data-width=narrow]': { display: 'contents' } },
  [`@media ${WIDE}`]: { '&[data-width=wide]': { display: 'contents' } },
});

const widthNow = () => (isWideNow() ? 'wide' : 'narrow');
const widthAtFirst = () => (typeof matchMedia === 'undefined' ? 'unknown' : widthNow());
// With markup of its own, React does not look at what the server put in an element.
const NOTHING = { __html: '' };
const empty = (element: HTMLElement | null) => element?.replaceChildren();

/** Draws `children` at one width. A server draws both and CSS picks, and a device only its own. */
export function AtWidth({ is, children }: { is: 'wide' | 'narrow'; children: ReactNode }) {
  const width = useSyncExternalStore(watchWidth, widthNow, widthAtFirst);
  if (width === is || width === 'unknown')
    return (
      <div css={only} data-width={is}>
        {children}
      </div>
    );
  return (
    <div
      key="other"
      css={only}
      ref={empty}
      data-width={is}
      dangerouslySetInnerHTML={NOTHING}
      suppressHydrationWarning
    />
  );
}
