import { useEffect, useLayoutEffect, useRef, useState } from 'react';

const NEAR_END_PX = 60;
const NEAR_START_PX = 400;

/**
 * For a `column-reverse` scroller, whose offset counts from its end: it opens at the latest message,
 * and older ones move nothing. Only what arrives below a reader who has scrolled up is made up for.
 */
export function useHistoryScroll() {
  const scroller = useRef<HTMLDivElement>(null);
  const end = useRef<HTMLDivElement>(null);
  const anchor = useRef<{ element: HTMLElement; aboveEndPx: number }>(undefined);
  const [place, setPlace] = useState({ isAtEnd: true, isNearStart: false });
  const [isEndInView, setIsEndInView] = useState(false);

  function measure() {
    if (!scroller.current) return;
    const { scrollTop, scrollHeight, clientHeight } = scroller.current;
    const isAtEnd = -scrollTop < NEAR_END_PX;
    const isNearStart =
      !!anchor.current &&
      clientHeight > 0 &&
      scrollHeight - clientHeight + scrollTop < NEAR_START_PX;
    if (isAtEnd !== place.isAtEnd || isNearStart !== place.isNearStart)
      setPlace({ isAtEnd, isNearStart });
  }

  useLayoutEffect(() => {
    const box = scroller.current;
    if (!box || !end.current) return;
    const endPx = end.current.offsetTop;
    const held = anchor.current;
    const grownPx = held?.element.isConnected
      ? endPx - held.element.offsetTop - held.aboveEndPx
      : 0;
    if (grownPx && -box.scrollTop >= NEAR_END_PX) box.scrollTop -= grownPx;
    const element = [...box.querySelectorAll<HTMLElement>('[data-position]')].at(-1);
    anchor.current = element && { element, aboveEndPx: endPx - element.offsetTop };
    measure();
  });

  // Against the window, since a conversation on a group's page may be below the fold.
  useEffect(() => {
    if (!end.current) return;
    const observer = new IntersectionObserver((entries) =>
      setIsEndInView(entries.at(-1)?.isIntersecting ?? false),
    );
    observer.observe(end.current);
    return () => observer.disconnect();
  }, []);

  function toEnd() {
    if (scroller.current) scroller.current.scrollTop = 0;
  }

  return { scroller, end, measure, toEnd, isEndInView, ...place };
}
