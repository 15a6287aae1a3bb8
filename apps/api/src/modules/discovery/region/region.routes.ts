import {
  type Area,
  areaSlug,
  checkRegion,
  type Coordinates,
  DEFAULT_FILTERS,
  getPublicArea,
  listAreas,
  listShowcaseDeals,
  metresBetween,
} from '@synchronia/domain';
import { sql } from 'kysely';
import type { Store } from '../../../platform/database/store';
import type { Route } from '../../../platform/doors';
import { DomainError, notFound } from '../../../platform/errors';
import type { Services } from '../../../platform/services';
import type { Settings } from '../../../platform/settings';
import { isOnOffer } from '../../catalogue';
import { AREAS, cellsTouching, circleVector, isInServedRegion, townAt } from '../../geo';
import { findBestDeals, toDeal } from '../deals/deal-cards';

const AREAS_OFFERED = 12;
const DEALS_SHOWCASED = 4;

export function regionRoutes(
  route: Route,
  { settings, store }: Pick<Services, 'settings' | 'store'>,
) {
  route(checkRegion, async ({ params }) => {
    if (isInServedRegion(params, settings.regions)) return { ok: true };
    throw new DomainError('not-found', 'region-not-served', (say) => say.app.region.notServed);
  });

  route(listAreas, async () => ({ areas: await findAreas(store, settings) }));

  route(getPublicArea, async ({ params }) => {
    const areas = await findAreas(store, settings);
    const area = areas.find((one) => areaSlug(one) === params.slug);
    if (!area) throw notFound((say) => say.share.pageNotFound);
    const others = areas
      .filter((other) => other.hasDeals && other !== area)
      .sort((a, b) => metresBetween(area, a) - metresBetween(area, b));
    return { area, others: others.slice(0, AREAS_OFFERED) };
  });

  route(listShowcaseDeals, async ({ origin }) => {
    const best = await findBestDeals(store, DEALS_SHOWCASED * 5);
    // Neighbouring cards must not look alike, as one offer does in a chain's branches.
    const rows = best
      .filter((row, at) => best.findIndex(({ headline }) => headline === row.headline) === at)
      .slice(0, DEALS_SHOWCASED);
    const areas = (await findAreas(store, settings)).filter(({ hasDeals }) => hasDeals);
    // Towns first, or one city's neighbourhoods would fill the list.
    const isTown = (area: Area) => Number(townAt(area).name === area.name);
    return {
      deals: rows.map((row) => toDeal(origin, row, undefined)),
      areas: areas.sort((a, b) => isTown(b) - isTown(a)).slice(0, AREAS_OFFERED),
    };
  });
}

const servedAreas = new WeakMap<Settings['regions'], Area[]>();

/** Those in the served region, with deals first. */
export async function findAreas(store: Store, { regions }: Pick<Settings, 'regions'>) {
  const served =
    servedAreas.get(regions) ?? AREAS.filter((area) => isInServedRegion(area, regions));
  servedAreas.set(regions, served);
  const withDeals = await findCentresWithDeals(store, served, DEFAULT_FILTERS.distanceMetres);
  const areas = served.map((area) => ({ ...area, hasDeals: withDeals.has(area) }));
  return areas.sort((a, b) => Number(b.hasDeals) - Number(a.hasDeals));
}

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
