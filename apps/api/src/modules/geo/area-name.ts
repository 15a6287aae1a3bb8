import { type Coordinates, metresBetween, nearestTo } from '@synchronia/domain';
import { AREAS } from './areas';

const NEAR_METRES = 25_000;

/** The name that a shopper would give to a position, if any town or neighbourhood is near. */
export function areaNameAt(point: Coordinates): string | null {
  const area = nearestTo(point, AREAS);
  return area && metresBetween(point, area) <= NEAR_METRES ? area.name : null;
}
