import {
  type Coordinates,
  EARTH_RADIUS_METRES,
  metresBetween,
  toRadians,
} from '@synchronia/domain';

/** The two grids. `grid_cell` in the database numbers their cells as `cellsTouching` does. */
const FINE = { column: 'fineCell', degrees: 0.02 } as const;
const COARSE = { column: 'coarseCell', degrees: 0.16 } as const;
const FINE_UP_TO_METRES = 12_000;
/** A user's position is known to others only as a cell of this size, called a spot. */
const SPOT_DEGREES = 0.01;
// Towards the poles cells grow thin, and a circle would touch a great many fine ones.
const isPolar = ({ latitude }: Coordinates) => Math.abs(latitude) >= 72;
const METRES_PER_DEGREE = toRadians(EARTH_RADIUS_METRES);

export interface Circle extends Coordinates {
  radiusMetres: number;
}

/** Every cell that may hold a point of the circle, on the grid that suits its size, nearest first. */
export function cellsTouching(circle: Circle, fineUpToMetres = FINE_UP_TO_METRES) {
  const isFine = circle.radiusMetres <= fineUpToMetres && !isPolar(circle);
  const { column, degrees } = isFine ? FINE : COARSE;
  // No point of a cell is further from its centre than half of the diagonal at the equator.
  const radiusMetres = circle.radiusMetres + degrees * METRES_PER_DEGREE * 0.71;
  const cells = cellsCentredIn({ ...circle, radiusMetres }, degrees)
    .filter(({ centre }) => isPolar(circle) || reachesInto(circle, centre, degrees))
    .map(({ cell }) => cell);
  return { column, cells };
}

function reachesInto(circle: Circle, cellCentre: Coordinates, degrees: number) {
  const towardsCircle = (axis: keyof Coordinates) =>
    cellCentre[axis] +
    Math.max(-degrees / 2, Math.min(degrees / 2, circle[axis] - cellCentre[axis]));
  const nearest = { latitude: towardsCircle('latitude'), longitude: towardsCircle('longitude') };
  // On a sphere another point of the cell's edge may be a hair nearer.
  return metresBetween(circle, nearest) <= circle.radiusMetres * 1.01 + 1;
}

/** The spots whose centre is in the circle, nearest first. None towards the poles. */
export function spotsWithin(circle: Circle) {
  if (isPolar(circle)) return [];
  return cellsCentredIn(circle, SPOT_DEGREES);
}

function cellsCentredIn(circle: Circle, degrees: number) {
  const columnCount = Math.round(360 / degrees);
  const northDegrees = circle.radiusMetres / METRES_PER_DEGREE;
  const furthestLatitude = Math.min(90, Math.abs(circle.latitude) + northDegrees);
  const eastDegrees = Math.min(180, northDegrees / Math.cos(toRadians(furthestLatitude)));
  const indexOf = (fromEdgeDegrees: number) => Math.floor(fromEdgeDegrees / degrees);

  const cells: { cell: number; centre: Coordinates; metres: number }[] = [];
  const [y, x] = [circle.latitude + 90, circle.longitude + 180];
  const lastRow = indexOf(Math.min(180, y + northDegrees));
  const firstColumn = indexOf(x - eastDegrees);
  const lastColumn = Math.min(indexOf(x + eastDegrees), firstColumn + columnCount - 1);
  for (let row = indexOf(Math.max(0, y - northDegrees)); row <= lastRow; row++) {
    for (let col = firstColumn; col <= lastColumn; col++) {
      const centre = {
        latitude: (row + 0.5) * degrees - 90,
        longitude: (col + 0.5) * degrees - 180,
      };
      const metres = metresBetween(circle, centre);
      const cell = row * columnCount + ((col + columnCount) % columnCount);
      if (metres <= circle.radiusMetres) cells.push({ cell, centre, metres });
    }
  }
  return cells.sort((a, b) => a.metres - b.metres);
}

/** A point is in the circle when its unit vector's dot product with this one reaches `minDot`. */
export function circleVector({ latitude, longitude, radiusMetres }: Circle) {
  const [north, east] = [toRadians(latitude), toRadians(longitude)];
  return {
    x: Math.cos(north) * Math.cos(east),
    y: Math.cos(north) * Math.sin(east),
    z: Math.sin(north),
    minDot: Math.cos(radiusMetres / EARTH_RADIUS_METRES),
  };
}
