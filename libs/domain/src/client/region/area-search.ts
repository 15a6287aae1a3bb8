import {
  type Coordinates,
  EXPLORE_RADIUS_METRES,
  metresBetween,
  nearestTo,
} from '../../region/coordinates';
import { findAreas } from '../../region/find-areas';
import { useAreas } from './browsing-area';

/** `useAreas` that forgives typos and puts the likeliest first. Apart, so that the feed does not load it. */
export function useAreaSearch(search: string) {
  const { areas, ...state } = useAreas();
  return { ...state, areas: areas && findAreas(areas, search) };
}

/** The town or neighbourhood nearest to a position, once the areas have loaded and if one is near. */
export function useNearestAreaName(position: Coordinates) {
  const area = nearestTo(position, useAreas().areas ?? []);
  return area && metresBetween(position, area) <= EXPLORE_RADIUS_METRES ? area.name : null;
}
