import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import {
  type Coordinates,
  type DealFilters,
  formatNumber,
  type MapMarker,
  MAX_MAP_ZOOM,
  messages,
  ONE_SPOT_METRES,
} from '@synchronia/domain';
import { useMapMarkers } from '@synchronia/domain/client';
import { useState } from 'react';
import { panel, row } from '../theme/mixins';
import { boundsAround, toLatLng } from './leaflet-view';
import { MapPin } from './map-pin';
import { floating } from './map-styles';
import { SpotDialog } from './spot-dialog';
import type { ShownMap } from './use-leaflet-map';

const text = messages.map;

const status = {
  ...panel,
  ...floating,
  ...row,
  gap: 1,
  top: 8,
  left: 8,
  maxWidth: 'calc(100% - 72px)',
  px: 1.5,
  py: 0.5,
  typography: 'subtitle2',
};

type Props = ShownMap & { centre: Coordinates; filters: DealFilters };

/** The pins, and a line that says how many deals they stand for. */
export function MapMarkers({ map, mapWindow, centre, filters }: Props) {
  const { markers, failure, retry } = useMapMarkers(centre, filters, mapWindow);
  const [spot, setSpot] = useState<MapMarker>();
  const count = markers?.reduce((sum, marker) => sum + marker.count, 0);
  const summary = count === undefined ? text.loading : text.inView(count, formatNumber(count));

  function openCluster(marker: MapMarker) {
    if (marker.spreadMetres <= ONE_SPOT_METRES || map.getZoom() === MAX_MAP_ZOOM) {
      return setSpot(marker);
    }
    const fitting = map.getBoundsZoom(boundsAround(marker, marker.spreadMetres));
    map.setView(toLatLng(marker), Math.max(fitting, map.getZoom() + 1));
    // The cluster is about to go, and the focus would go with it.
    map.getContainer().focus();
  }

  return (
    <>
      <Box sx={status}>
        <span aria-live="polite">{failure?.message ?? summary}</span>
        {failure && <Button onClick={() => retry()}>{messages.general.retry}</Button>}
      </Box>
      {markers?.map((marker) => (
        <MapPin
          key={`${marker.latitude},${marker.longitude}`}
          map={map}
          marker={marker}
          onOpenCluster={openCluster}
        />
      ))}
      {spot && <SpotDialog marker={spot} filters={filters} onClosed={() => setSpot(undefined)} />}
    </>
  );
}
