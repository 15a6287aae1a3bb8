import { type Coordinates, metresBetween } from '@synchronia/domain';
import { areaNameAt, AREAS } from '../../geo';

const IN_AREA_METRES = 5000;
/** Nairobi's mirror image is only 20 km from Maralal. */
const REMOTE_METRES = 15_000;

const hasAreaWithin = (metres: number, point: Coordinates) =>
  AREAS.some((area) => metresBetween(area, point) < metres);

/** Kenya lies across the equator, so a latitude that lost its minus sign is still served. Returns a warning. */
export function lostMinus(position: Coordinates) {
  const { latitude, longitude } = position;
  if (latitude <= 0) return undefined;
  const south = { latitude: -latitude, longitude };
  if (!hasAreaWithin(IN_AREA_METRES, south) || hasAreaWithin(REMOTE_METRES, position))
    return undefined;
  return `latitude ${latitude} is far from any town: with a minus sign it would be in ${areaNameAt(south)}`;
}
