import type { Coordinates } from '../region/coordinates';

/** The most markers that one window is answered with. */
export const MAX_MAP_MARKERS = 300;
/** The closest zoom, as map tiles count it. */
export const MAX_MAP_ZOOM = 19;
/** Deals this close to a marker are at one spot, which no zoom would split. */
export const ONE_SPOT_METRES = 15;

/** Where a map looks. At zoom 0 the world is 256 px wide, and each step doubles that. */
export interface MapView extends Coordinates {
  zoom: number;
}

/** Five decimals are about a metre. */
export const formatMapView = ({ latitude, longitude, zoom }: MapView) =>
  `${latitude.toFixed(5)},${longitude.toFixed(5)},${zoom}`;

/** Reads what `formatMapView` wrote. Undefined for anything else. */
export function readMapView(text: string): MapView | undefined {
  const [latitude = NaN, longitude = NaN, zoom = NaN] = text.split(',').map(parseFloat);
  const isZoom = Number.isInteger(zoom) && zoom >= 0 && zoom <= MAX_MAP_ZOOM;
  const isValid = isZoom && Math.abs(latitude) <= 90 && Math.abs(longitude) <= 180;
  return isValid ? { latitude, longitude, zoom } : undefined;
}
