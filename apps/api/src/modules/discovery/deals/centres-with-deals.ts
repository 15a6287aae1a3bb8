import type { Coordinates } from '@synchronia/domain';
import { sql } from 'kysely';
import type { Store } from '../../../platform/database/store';
import { cellsTouching, circleVector } from '../../geo/grid';
import { isOnOffer } from '../../catalogue/deal-conditions';

/** Those of `centres` that have a deal on offer within a radius that suits the fine grid. */
export async function findCentresWithDeals<Centre extends Coordinates>(
  store: Store,
  centres: readonly Centre[],
  radiusMetres: number,
): Promise<Set<Centre>> {
  const circles = centres.map((centre, index) => {
    const circle = { ...centre, radiusMetres };
    const { minDot, ...vector } = circleVector(circle);
    return { index, ...vector, min_dot: minDot, cells: cellsTouching(circle).cells };
  });
  const { rows } = await sql<{ index: number }>`
    select index from jsonb_to_recordset(${JSON.stringify(circles)}::jsonb)
      as circle (index integer, x float8, y float8, z float8, min_dot float8, cells integer[])
    cross join lateral (
      select from deals
      where deals.fine_cell = any(circle.cells) and ${isOnOffer(store)}
        and deals.x * circle.x + deals.y * circle.y + deals.z * circle.z >= circle.min_dot
      limit 1
    ) as found`.execute(store.db);
  return new Set(rows.flatMap(({ index }) => centres[index] ?? []));
}
