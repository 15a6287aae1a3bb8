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
  const halfDiagonalMetres = degrees * METRES_PER_DEGREE * 0.71;
  const touching = cellsCentredIn(circle, circle.radiusMetres + halfDiagonalMetres, degrees)
    .map(({ cell, centre, metres }) => ({
      cell,
      gapMetres: isPolar(circle) ? metres - halfDiagonalMetres : gapTo(circle, centre, degrees),
    }))
    .filter(({ gapMetres }) => gapMetres <= circle.radiusMetres);
  return {
    column,
    cells: touching.map(({ cell }) => cell),
    /** For each cell, how far its nearest point is at the least. */
    gapsMetres: touching.map(({ gapMetres }) => Math.floor(gapMetres)),
  };
}

const clamp = (value: number, middle: number, reach: number) =>
  Math.max(middle - reach, Math.min(middle + reach, value));

function gapTo(point: Coordinates, cellCentre: Coordinates, degrees: number) {
  const latitude = clamp(point.latitude, cellCentre.latitude, degrees / 2);
  const longitude = clamp(point.longitude, cellCentre.longitude, degrees / 2);
  // On a sphere another point of the cell's edge may be a hair nearer.
  return (metresBetween(point, { latitude, longitude }) - 1) / 1.01;
}

/** The spots whose centre is in the circle, nearest first. None towards the poles. */
export function spotsWithin(circle: Circle) {
  if (isPolar(circle)) return [];
  return cellsCentredIn(circle, circle.radiusMetres, SPOT_DEGREES);
}

function cellsCentredIn(point: Coordinates, radiusMetres: number, degrees: number) {
  const columnCount = Math.round(360 / degrees);
  const northDegrees = radiusMetres / METRES_PER_DEGREE;
  const furthestLatitude = Math.min(90, Math.abs(point.latitude) + northDegrees);
  const eastDegrees = Math.min(180, northDegrees / Math.cos(toRadians(furthestLatitude)));

  const cells: { cell: number; centre: Coordinates; metres: number }[] = [];
  const [y, x] = [point.latitude + 90, point.longitude + 180];
  const lastRow = Math.floor(Math.min(180, y + northDegrees) / degrees);
  const firstColumn = Math.floor((x - eastDegrees) / degrees);
  const lastColumn = Math.min(
    Math.floor((x + eastDegrees) / degrees),
    firstColumn + columnCount - 1,
  );
  for (let row = Math.floor(Math.max(0, y - northDegrees) / degrees); row <= lastRow; row++) {
    for (let col = firstColumn; col <= lastColumn; col++) {
      const centre = {
        latitude: (row + 0.5) * degrees - 90,
        longitude: (col + 0.5) * degrees - 180,
      };
      const metres = metresBetween(point, centre);
      const cell = row * columnCount + ((col + columnCount) % columnCount);
      if (metres <= radiusMetres) cells.push({ cell, centre, metres });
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
