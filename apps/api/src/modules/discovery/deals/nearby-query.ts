import type { FeedQuery } from '@synchronia/domain';
import { sql } from 'kysely';
import { keptQuery, type Slots } from '../../../platform/database/kept-query';
import { openPage, PAGE_SIZE } from '../../../platform/database/paging';
import { PREPARED } from '../../../platform/database/prepared-statements';
import type { Store } from '../../../platform/database/store';
import { cellsTouching, type Circle, circleVector } from '../../geo';
import { filtersOn, type FiltersOn, filterValues, rankKind } from './feed-conditions';
import { type FeedShape, type FeedValues, feedScans, NEAR_METRES, type Sql } from './feed-scans';

/** A wider circle fills enough of a coarse cell that a few of those beat many fine ones. */
const FINE_UP_TO_METRES = 5000;

interface Found {
  count: number;
  shown: { id: string; rank: number; closeness?: number }[] | null;
}

/**
 * The ids on one page of the feed, in the order in which they show, and a capped count. The count
 * stops at its cap, and the page reads only the deals that reach a bar which the first few matches
 * set. So neither grows with the number of deals in the circle.
 */
export async function findNearbyPage(store: Store, circle: Circle, query: FeedQuery) {
  const { sort, nearestFirst } = query;
  const list = ['feed', sort, nearestFirst ? [circle.latitude, circle.longitude] : null];
  const { key, offset, countCap, answer } = openPage(query, list, [
    'number',
    rankKind(sort),
    'text',
  ]);
  const [lastCloseness, lastRank, lastId] = key ?? [];
  const on = filtersOn(query);
  const { column, cells, gapsMetres } = cellsTouching(circle);
  const other = otherGrid(circle, column, on, nearestFirst);
  const values = Object.assign(circleVector(circle), filterValues(query, store.clock()), {
    offset,
    depth: offset + PAGE_SIZE,
    countCap,
    lastCloseness,
    lastRank,
    lastId,
    cells,
    gapsMetres,
    otherCells: other?.cells ?? [],
    otherGapsMetres: other?.gapsMetres ?? [],
  });
  const shape = { on, sort, nearestFirst, hasKey: !!key, column, otherColumn: other?.column };

  const [found] = await findPage(store, values, shape);
  const [shown, count] = [found?.shown ?? [], found?.count ?? 0];
  const last = shown.at(-1);
  const paging = answer(count, last && [last.closeness ?? 0, last.rank, last.id]);
  return { ids: shown.map(({ id }) => id), count, paging };
}

/** The filter's matches lie together in an index, and may be few among a cell's deals. */
const hasOwnIndex = (on: FiltersOn) => on.category || on.group || on.endingSoon;

/** The cells of the grid that the count does not use, where the page is quicker to find in those. */
function otherGrid(circle: Circle, column: string, on: FiltersOn, nearestFirst: boolean) {
  if (nearestFirst) {
    const startsNear = column === 'coarseCell' && hasOwnIndex(on);
    return startsNear ? cellsTouching({ ...circle, radiusMetres: NEAR_METRES }) : undefined;
  }
  const isWide = column === 'fineCell' && circle.radiusMetres > FINE_UP_TO_METRES;
  return isWide && !on.endingSoon ? cellsTouching(circle, FINE_UP_TO_METRES) : undefined;
}

const findPage = keptQuery((store, given: Slots<FeedValues>, shape: FeedShape) => {
  const { on, sort, nearestFirst } = shape;
  const scans = feedScans(store, given, shape);
  const pageOf = (rows: Sql) => sql`(select json_agg(shown) from (
    select * from (${rows}) as contenders order by ${scans.order}
    limit ${sql.lit(PAGE_SIZE)} offset (select ${given.offset}::bigint)) as shown)`;
  /** A count short of its cap means that the matches are few enough to sort. */
  const unlessFew = (contenders: Sql) =>
    sql`case when count(*) < ${given.countCap}::bigint then ${pageOf(scans.upToCap())} else ${pageOf(contenders)} end`;

  function page() {
    if (nearestFirst && hasOwnIndex(on)) return unlessFew(scans.nearestByCells());
    if (nearestFirst) return unlessFew(scans.nearestByTree());
    if (on.endingSoon) return pageOf(scans.bestByEnding());
    // A walk for a few matches would pass all else in a coarse cell, or by score all that is dearer.
    const mayBeRare = shape.otherColumn || (on.maxPrice && sort === 'recommended');
    return (mayBeRare ? unlessFew : pageOf)(scans.bestOfEachCell());
  }
  return sql<Found>`select count(*), ${page()} as shown from (${scans.counted()}) as counted ${PREPARED}`;
});
