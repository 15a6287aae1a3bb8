/** @jsxImportSource @emotion/react */
import { css } from '@emotion/react';
import { looks, when } from '@synchronia/design';
import { type DealFilters, DEFAULT_FILTERS, FEED_SWITCHES } from '@synchronia/domain';
import { useMessages } from '@synchronia/domain/client';
import { useEffect, useEffectEvent, useState } from 'react';
import type { FilterControls } from './filter-panel';

const switches = css({ display: 'flex', flex: 1, gap: 6, [when.sm]: { gap: 8 } });

// On a phone they share one row, and a label that is too long for its share takes two lines.
const sharingRow = css(looks.chip, {
  flex: '1 1 auto',
  paddingInline: 8,
  fontSize: '0.8125rem',
  lineHeight: 1.1,
  whiteSpace: 'normal',
  overflowWrap: 'normal',
  [when.sm]: { flex: 'none', paddingInline: 12, fontSize: '0.875rem' },
});

/** The filters that are on or off. */
export function FeedSwitches({ filters, onChange }: Pick<FilterControls, 'filters' | 'onChange'>) {
  const text = useMessages().deals;
  // A switch is painted before its change is passed on, since that redraws the whole page.
  const [waiting, setWaiting] = useState<Partial<DealFilters>>();
  const shown = { ...filters, ...waiting };

  const passOn = useEffectEvent(() => {
    if (waiting) onChange(waiting);
    setWaiting(undefined);
  });
  useEffect(() => {
    if (!waiting) return;
    let timer: ReturnType<typeof setTimeout>;
    const frame = requestAnimationFrame(() => (timer = setTimeout(passOn)));
    return () => {
      cancelAnimationFrame(frame);
      clearTimeout(timer);
    };
  }, [waiting]);

  function toggle(name: (typeof FEED_SWITCHES)[number]) {
    // One order shows at a time, so Nearest first takes the place of a price sort.
    const order = name === 'nearestFirst' && { sort: DEFAULT_FILTERS.sort };
    setWaiting({ ...waiting, ...order, [name]: !shown[name] });
  }

  return (
    <div role="group" aria-label={text.switches} css={switches}>
      {FEED_SWITCHES.map((name) => (
        <button
          key={name}
          type="button"
          aria-pressed={shown[name]}
          onClick={() => toggle(name)}
          css={sharingRow}
        >
          {text[name]}
        </button>
      ))}
    </div>
  );
}
