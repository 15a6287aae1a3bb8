import { type Coordinates, metresBetween } from '@synchronia/domain';
import { Circle, type Map as LeafletMap } from 'leaflet';
import { useEffect, useRef } from 'react';
import { showMostOf, toLatLng, viewOf } from './leaflet-view';

/** Draws the feed's radius, and brings it into view when the area or the distance changes. */
export function useSearchCircle(
  map: LeafletMap,
  { latitude, longitude }: Coordinates,
  radiusMetres: number,
) {
  const drawn = useRef({ latitude, longitude, radiusMetres });

  useEffect(() => {
    const centre = { latitude, longitude };
    const circle = new Circle(toLatLng(centre), {
      radius: radiusMetres,
      interactive: false,
      className: 'search-circle',
    }).addTo(map);

    // After "Search this area" the map already looks where the shopper wants it to.
    const hasMovedAway =
      metresBetween(drawn.current, centre) > 0 && metresBetween(viewOf(map), centre) > 1;
    if (hasMovedAway || radiusMetres !== drawn.current.radiusMetres) {
      showMostOf(map, centre, radiusMetres);
    }
    drawn.current = { ...centre, radiusMetres };
    return () => void circle.remove();
  }, [map, latitude, longitude, radiusMetres]);
}
