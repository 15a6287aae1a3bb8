import { useEffect, useLayoutEffect, useRef } from 'react';
import { useLocation, useNavigationType } from 'react-router-dom';

/** As a link's state: it changes part of the page, which should stay where it is. */
export const KEEP_SCROLL = 'keep-scroll';

/** A new page starts at the top, and Back returns to where the old one was. */
export function useScrollMemory() {
  const { key, state } = useLocation();
  const keepsScroll = state === KEEP_SCROLL;
  const navigation = useNavigationType();
  const offsets = useRef(new Map<string, number>());

  useEffect(() => {
    history.scrollRestoration = 'manual';
  }, []);

  useLayoutEffect(() => {
    const remembered = offsets.current.get(key);
    if (navigation === 'PUSH' && !keepsScroll) scrollTo(0, 0);
    if (navigation === 'POP' && remembered !== undefined) scrollTo(0, remembered);

    const remember = () => offsets.current.set(key, scrollY);
    remember();
    addEventListener('scroll', remember, { passive: true });
    return () => removeEventListener('scroll', remember);
  }, [key, navigation, keepsScroll]);
}
