import 'leaflet/dist/leaflet.css';
import Box from '@mui/material/Box';
import type { Coordinates, DealFilters } from '@synchronia/domain';
import { useConfig, useMessages } from '@synchronia/domain/client';
import { useId, useRef } from 'react';
import { type ShownMap, useLeafletMap, useSearchCircle } from './leaflet-map';
import type { MapControls } from './map-beside-list';
import { MapButtons } from './map-buttons';
import { MapMarkers } from './map-markers';
import { mapSurface } from './map-styles';
import { MapTiles } from './map-tiles';

export interface DealMapProps extends MapControls {
  centre: Coordinates;
  filters: DealFilters;
}

/** The feed as a map. It fills the positioned box around it. */
export default function DealMap({ centre, filters, view, onViewChange }: DealMapProps) {
  const messages = useMessages();
  const container = useRef<HTMLDivElement>(null);
  const hintId = useId();
  const start = { view, centre, radiusMetres: filters.distanceMetres };
  const shown = useLeafletMap(container, start, onViewChange);

  return (
    // Leaflet writes its own classes on the container, so React must never set any there.
    <Box sx={mapSurface}>
      <div
        ref={container}
        role="region"
        aria-label={messages.map.title}
        aria-describedby={hintId}
      />
      <span id={hintId} hidden>
        {messages.map.keys}
      </span>
      {shown && <Layers {...shown} centre={centre} filters={filters} />}
    </Box>
  );
}

function Layers(props: ShownMap & Pick<DealMapProps, 'centre' | 'filters'>) {
  const { map, centre, filters } = props;
  const { tiles } = useConfig();
  useSearchCircle(map, centre, filters.distanceMetres);

  return (
    <>
      <MapMarkers {...props} />
      <MapButtons {...props} radiusMetres={filters.distanceMetres} />
      {tiles && <MapTiles map={map} tiles={tiles} />}
    </>
  );
}
