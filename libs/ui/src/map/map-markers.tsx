import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import { DialogFrame, ListStates, panel, row, Spinner } from '@synchronia/design';
import {
  type Coordinates,
  type DealFilters,
  formatNumber,
  type MapMarker,
  MAX_MAP_ZOOM,
  ONE_SPOT_METRES,
} from '@synchronia/domain';
import { useDealFeed, useMapMarkers, useMessages } from '@synchronia/domain/client';
import { useMemo, useState } from 'react';
import { DealResult, resultGrid } from '../explore/results';
import { boundsAround, type ShownMap, toLatLng } from './leaflet-map';
import { MapPin } from './map-pin';
import { floating } from './map-styles';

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

type MapMarkersProps = ShownMap & { centre: Coordinates; filters: DealFilters };

/** The pins, and a line that says how many deals they stand for. */
export function MapMarkers({ map, mapWindow, centre, filters }: MapMarkersProps) {
  const messages = useMessages();
  const text = messages.map;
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

interface SpotDialogProps {
  marker: MapMarker;
  filters: DealFilters;
  onClosed(): void;
}

/** The deals of a cluster that no zoom would split, such as those of one business. */
function SpotDialog({ marker, filters, onClosed }: SpotDialogProps) {
  const text = useMessages().map;
  const distanceMetres = marker.spreadMetres + 1;
  const atSpot = useMemo(() => ({ ...filters, distanceMetres }), [filters, distanceMetres]);
  const list = useDealFeed(marker, atSpot);

  return (
    <DialogFrame title={text.dealsHere} onClosed={onClosed}>
      {() => (
        <Box sx={{ p: 1.5, pt: 0.5, overflowY: 'auto' }}>
          <ListStates list={list} skeleton={<Spinner />} empty={text.nothingHere}>
            {(deals) => (
              <Box component="ul" sx={resultGrid}>
                {deals.map((deal) => (
                  <li key={deal._id}>
                    <DealResult deal={deal} />
                  </li>
                ))}
              </Box>
            )}
          </ListStates>
        </Box>
      )}
    </DialogFrame>
  );
}
