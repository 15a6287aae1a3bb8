export interface Coordinates {
  latitude: number;
  longitude: number;
}

/** Central Nairobi: where the feed looks when it knows no position. */
export const FALLBACK_COORDINATES: Coordinates = { latitude: -1.286389, longitude: 36.817223 };

/** To about 100 m: all that an address may tell, since logs and histories keep addresses. */
export const roundPosition = ({ latitude, longitude }: Coordinates): Coordinates => ({
  latitude: Number(latitude.toFixed(3)),
  longitude: Number(longitude.toFixed(3)),
});

export const EARTH_RADIUS_METRES = 6_371_008.8;

export const toRadians = (degrees: number) => (degrees * Math.PI) / 180;

/** Great-circle distance, by the haversine formula. */
export function metresBetween(from: Coordinates, to: Coordinates): number {
  const haversine = (degrees: number) => Math.sin(toRadians(degrees) / 2) ** 2;
  const share =
    haversine(to.latitude - from.latitude) +
    Math.cos(toRadians(from.latitude)) *
      Math.cos(toRadians(to.latitude)) *
      haversine(to.longitude - from.longitude);
  return 2 * EARTH_RADIUS_METRES * Math.asin(Math.min(1, Math.sqrt(share)));
}

export function nearestTo<Place extends Coordinates>(
  point: Coordinates,
  places: readonly Place[],
): Place | undefined {
  return places.reduce<Place | undefined>(
    (best, place) =>
      best && metresBetween(point, best) <= metresBetween(point, place) ? best : place,
    undefined,
  );
}
