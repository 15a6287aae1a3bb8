/** @jsxImportSource @emotion/react */
import { css } from '@emotion/react';
import { mdiMapOutline } from '@mdi/js';
import {
  colours,
  Icon,
  lazyScreen,
  looks,
  OnDemand,
  panel,
  useIsWide,
  when,
} from '@synchronia/design';
import type { MapView } from '@synchronia/domain';
import { useMessages } from '@synchronia/domain/client';
import { type ReactNode } from 'react';
import type { DealMapProps } from './deal-map';

/** The map's state, which the page keeps. */
export interface MapControls {
  isOpen: boolean;
  /** Where it last looked. With none it opens on the whole search area. */
  view: MapView | undefined;
  onOpenChange(isOpen: boolean): void;
  onViewChange(view: MapView): void;
}

const toggle = css(looks.chip, {
  flex: 'none',
  color: colours.primary,
  borderColor: colours.primary,
});

export function MapToggle({ isOpen, onOpenChange }: MapControls) {
  const messages = useMessages();
  return (
    <button type="button" aria-pressed={isOpen} onClick={() => onOpenChange(!isOpen)} css={toggle}>
      <Icon path={mdiMapOutline} size={18} />
      {messages.deals.map}
    </button>
  );
}

const DealMap = lazyScreen(() => import('./deal-map'));

const columns = css({
  display: 'grid',
  gap: 16,
  alignItems: 'start',
  gridTemplateColumns: '100%',
  [when.lg]: { gridTemplateColumns: 'minmax(0, 1fr) minmax(0, 1fr)' },
});
const frame = css(panel, {
  position: 'relative',
  order: 1,
  // What the heading, the switches and the bars leave of the screen.
  height: 'calc(100dvh - 304px)',
  minHeight: 320,
  overflow: 'hidden',
  backgroundColor: colours.sandTint,
  // Leaflet stacks its layers up to 1000, which would lie over the bottom bar.
  isolation: 'isolate',
  [when.lg]: { position: 'sticky', top: 24, height: 'calc(100dvh - 232px)' },
});

/** The map beside the list on a wide screen, and in its place on a narrow one. */
export function MapBesideList({ children, ...map }: DealMapProps & { children: ReactNode }) {
  const isWide = useIsWide();
  return (
    <div css={map.isOpen ? columns : undefined}>
      {/* First for the keyboard, which would never get past an endless list. */}
      {map.isOpen && (
        <div css={frame}>
          <OnDemand>
            <DealMap {...map} />
          </OnDemand>
        </div>
      )}
      {(isWide || !map.isOpen) && <div>{children}</div>}
    </div>
  );
}
