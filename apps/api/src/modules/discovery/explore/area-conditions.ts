import { type Coordinates, EXPLORE_RADIUS_METRES } from '@synchronia/domain';
import { sql } from 'kysely';
import { isInCircle } from '../../catalogue/deal-conditions';
import { cellsTouching, circleVector, spotsWithin } from '../../geo/grid';

/** SQL that keeps each kind of result near `centre`. With none, it keeps everything. */
export function areaConditions(centre: Coordinates | undefined) {
  if (!centre) return { people: sql`true`, deals: sql`true`, businesses: sql`true` };
  const circle = { ...centre, radiusMetres: EXPLORE_RADIUS_METRES };
  const { column, cells } = cellsTouching(circle);
  const { x, y, z, minDot } = circleVector(circle);
  return {
    // Only a person's spot is read, so no series of searches can tell where in it they are.
    people: sql`spot = any(${spotsWithin(circle).map(({ cell }) => cell)}::integer[])`,
    deals: sql`${sql.ref(column)} = any(${cells}::integer[]) and ${isInCircle(circle)}`,
    businesses: sql`cosd(latitude) * (cosd(longitude) * ${x} + sind(longitude) * ${y})
      + sind(latitude) * ${z} >= ${minDot}`,
  };
}
