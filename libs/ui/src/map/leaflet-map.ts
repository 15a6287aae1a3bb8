import {
  type Coordinates,
  type MapView,
  type MapWindow,
  MAX_MAP_ZOOM,
  metresBetween,
} from '@synchronia/domain';
import { Circle, latLng, Map as LeafletMap } from 'leaflet';
import { type RefObject, useEffect, useEffectEvent, useRef, useState } from 'react';

export const toLatLng = ({ latitude, longitude }: Coordinates) => latLng(latitude, longitude);

export const boundsAround = (centre: Coordinates, radiusMetres: number) =>
  toLatLng(centre).toBounds(2 * radiusMetres);

/** Zooms go in whole steps, so a circle that just fails to fit would show at half the size. */
const showMostOf = (map: LeafletMap, centre: Coordinates, radiusMetres: number) =>
  map.fitBounds(boundsAround(centre, 0.9 * radiusMetres));

/** Leaflet can be panned past the edge of the world, where no degrees are valid. */
const within = (limit: number, degrees: number) =>
  Number(Math.max(-limit, Math.min(limit, degrees)).toFixed(6));

function viewOf(map: LeafletMap): MapView {
  const { lat, lng } = map.getCenter();
  return { latitude: within(90, lat), longitude: within(180, lng), zoom: map.getZoom() };
}

function windowOf(map: LeafletMap): MapWindow {
  const bounds = map.getBounds();
  return {
    south: within(90, bounds.getSouth()),
    west: within(180, bounds.getWest()),
    north: within(90, bounds.getNorth()),
    east: within(180, bounds.getEast()),
    zoom: map.getZoom(),
  };
}

const MIN_ZOOM = 4;

export interface ShownMap {
  map: LeafletMap;
  view: MapView;
  mapWindow: MapWindow;
}

interface Start {
  view: MapView | undefined;
  centre: Coordinates;
  radiusMetres: number;
}

/** Makes `container` a map, and tells what it shows after each move. `start` is read once. */
export function useLeafletMap(
  container: RefObject<HTMLElement | null>,
  start: Start,
  onViewChange: (view: MapView) => void,
) {
  const [shown, setShown] = useState<ShownMap>();
  const tellView = useEffectEvent(onViewChange);
  const lookAtStart = useEffectEvent((map: LeafletMap) => {
    if (start.view) map.setView(toLatLng(start.view), start.view.zoom);
    else showMostOf(map, start.centre, start.radiusMetres);
  });

  useEffect(() => {
    if (!container.current) return;
    const map = new LeafletMap(container.current, {
      minZoom: MIN_ZOOM,
      maxZoom: MAX_MAP_ZOOM,
      zoomControl: false,
      attributionControl: false,
      // Leaflet ends an animated zoom on a timer, which throws if the map was closed meanwhile.
      zoomAnimation: false,
      inertia: !matchMedia('(prefers-reduced-motion: reduce)').matches,
      trackResize: false,
    });
    const show = () => setShown({ map, view: viewOf(map), mapWindow: windowOf(map) });
    lookAtStart(map);
    show();
    map.on('moveend', () => {
      show();
      tellView(viewOf(map));
    });
    const resizes = new ResizeObserver(() => map.invalidateSize());
    resizes.observe(container.current);

    return () => {
      resizes.disconnect();
      map.off('moveend').remove();
    };
  }, [container]);

  return shown;
}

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
