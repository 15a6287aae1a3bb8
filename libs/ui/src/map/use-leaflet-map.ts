import { type Coordinates, type MapView, type MapWindow, MAX_MAP_ZOOM } from '@synchronia/domain';
import { Map as LeafletMap } from 'leaflet';
import { type RefObject, useEffect, useEffectEvent, useState } from 'react';
import { showMostOf, toLatLng, viewOf, windowOf } from './leaflet-view';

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
