import { mdiMapOutline } from '@mdi/js';
import Box from '@mui/material/Box';
import { ChoiceChip, Icon, OnDemand, panel, useIsWide } from '@synchronia/design';
import type { MapView } from '@synchronia/domain';
import { useMessages } from '@synchronia/domain/client';
import { lazy, type ReactNode } from 'react';
import type { DealMapProps } from './deal-map';

/** The map's state, which the page keeps. */
export interface MapControls {
  isOpen: boolean;
  /** Where it last looked. With none it opens on the whole search area. */
  view: MapView | undefined;
  onOpenChange(isOpen: boolean): void;
  onViewChange(view: MapView): void;
}

export function MapToggle({ isOpen, onOpenChange }: MapControls) {
  const messages = useMessages();
  return (
    <ChoiceChip
      aria-pressed={isOpen}
      onClick={() => onOpenChange(!isOpen)}
      sx={{ flex: 'none', color: 'primary.main', borderColor: 'primary.main' }}
    >
      <Icon path={mdiMapOutline} size={18} />
      {messages.deals.map}
    </ChoiceChip>
  );
}

const DealMap = lazy(() => import('./deal-map'));

const columns = {
  display: 'grid',
  gap: 2,
  alignItems: 'start',
  gridTemplateColumns: { xs: '100%', lg: 'minmax(0, 1fr) minmax(0, 1fr)' },
};
const frame = {
  ...panel,
  position: { xs: 'relative', lg: 'sticky' },
  top: { lg: 24 },
  order: 1,
  // What the heading, the switches and the bars leave of the screen.
  height: { xs: 'calc(100dvh - 304px)', lg: 'calc(100dvh - 232px)' },
  minHeight: 320,
  overflow: 'hidden',
  bgcolor: 'tint.sand',
  // Leaflet stacks its layers up to 1000, which would lie over the bottom bar.
  isolation: 'isolate',
};

/** The map beside the list on a wide screen, and in its place on a narrow one. */
export function MapBesideList({ children, ...map }: DealMapProps & { children: ReactNode }) {
  const isWide = useIsWide();
  return (
    <Box sx={map.isOpen ? columns : undefined}>
      {/* First for the keyboard, which would never get past an endless list. */}
      {map.isOpen && (
        <Box sx={frame}>
          <OnDemand>
            <DealMap {...map} />
          </OnDemand>
        </Box>
      )}
      {(isWide || !map.isOpen) && <div>{children}</div>}
    </Box>
  );
}
