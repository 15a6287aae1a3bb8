/** A position, in degrees. */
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

const snapped = (degrees: number) => Number(((Math.floor(degrees * 100) + 0.5) / 100).toFixed(3));

/** To the middle of a cell of the privacy grid, which is about 1 km wide. */
export function snapPosition(position: Coordinates): Coordinates {
  const { latitude, longitude } = roundPosition(position);
  return { latitude: snapped(latitude), longitude: snapped(longitude) };
}

/** Of the sphere on which every distance is measured. */
export const EARTH_RADIUS_METRES = 6_371_008.8;

/** An angle in degrees, as radians. */
export const toRadians = (degrees: number) => (degrees * Math.PI) / 180;

const haversine = (degrees: number) => Math.sin(toRadians(degrees) / 2) ** 2;

/** Great-circle distance, by the haversine formula. */
export function metresBetween(from: Coordinates, to: Coordinates): number {
  const share =
    haversine(to.latitude - from.latitude) +
    Math.cos(toRadians(from.latitude)) *
      Math.cos(toRadians(to.latitude)) *
      haversine(to.longitude - from.longitude);
  return 2 * EARTH_RADIUS_METRES * Math.asin(Math.min(1, Math.sqrt(share)));
}

/** The place that is closest to a position, if there is any. */
export function nearestTo<Place extends Coordinates>(
  point: Coordinates,
  places: readonly Place[],
): Place | undefined {
  const metres = places.map((place) => metresBetween(point, place));
  return places[metres.indexOf(Math.min(...metres))];
}

/** A town or neighbourhood that a shopper can browse from anywhere. */
export interface Area extends Coordinates {
  name: string;
  county: string;
}

export const DEMO_AREA: Area = { name: 'Nairobi', county: 'Nairobi', ...FALLBACK_COORDINATES };

/** How far a search reaches when it is limited to an area. */
export const EXPLORE_RADIUS_METRES = 25_000;

const DEFAULT_RADIUS_METRES = 50_000;

/** The path's `distance` segment is that very word, or metres. NaN when it is neither. */
export function communityRadiusMetres(segment: string): number {
  if (segment === 'distance') return DEFAULT_RADIUS_METRES;
  return /^\d+(\.\d+)?$/.test(segment) ? Number(segment) : NaN;
}
