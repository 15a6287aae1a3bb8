import type { Coordinates, MapView, MapWindow } from '@synchronia/domain';
import { latLng, type Map as LeafletMap } from 'leaflet';

export const toLatLng = ({ latitude, longitude }: Coordinates) => latLng(latitude, longitude);

export const boundsAround = (centre: Coordinates, radiusMetres: number) =>
  toLatLng(centre).toBounds(2 * radiusMetres);

/** Zooms go in whole steps, so a circle that just fails to fit would show at half the size. */
export const showMostOf = (map: LeafletMap, centre: Coordinates, radiusMetres: number) =>
  map.fitBounds(boundsAround(centre, 0.9 * radiusMetres));

/** Leaflet can be panned past the edge of the world, where no degrees are valid. */
const within = (limit: number, degrees: number) =>
  Number(Math.max(-limit, Math.min(limit, degrees)).toFixed(6));

export function viewOf(map: LeafletMap): MapView {
  const { lat, lng } = map.getCenter();
  return { latitude: within(90, lat), longitude: within(180, lng), zoom: map.getZoom() };
}

export function windowOf(map: LeafletMap): MapWindow {
  const bounds = map.getBounds();
  return {
    south: within(90, bounds.getSouth()),
    west: within(180, bounds.getWest()),
    north: within(90, bounds.getNorth()),
    east: within(180, bounds.getEast()),
    zoom: map.getZoom(),
  };
}
