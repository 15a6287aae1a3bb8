import { EARTH_RADIUS_METRES, type Sort } from '@synchronia/domain';
import { type RawBuilder, sql } from 'kysely';
import type { Slots } from '../../../platform/database/kept-query';
import { unseen } from '../../../platform/database/prepared-statements';
import type { Store } from '../../../platform/database/store';
import { isOnOffer } from '../../catalogue';
import {
  closenessTo,
  DEAL_ORDERS,
  type FiltersOn,
  type FilterValues,
  isOpenAtMinute,
  isRankedAfter,
  isWithin,
  passes,
  type Vector,
} from './feed-conditions';

export type Sql = RawBuilder<unknown>;

/** Nearest first looks this far on the fine grid, before it reads a coarse cell. */
export const NEAR_METRES = 5000;
/** Matches that come in no useful order set a bar by this many times as many as are needed. */
const SAMPLED_TIMES = 5;

/** All that decides the feed's SQL. */
export interface FeedShape {
  on: FiltersOn;
  sort: Sort;
  nearestFirst: boolean;
  hasKey: boolean;
  /** The grid of `cells`, and that of `otherCells`. */
  column: string;
  otherColumn: string | undefined;
}

export interface FeedValues extends Vector, FilterValues {
  offset: number;
  /** How many matches the page and those before it hold. */
  depth: number;
  countCap: number;
  lastCloseness: number | undefined;
  lastRank: number | undefined;
  lastId: string | undefined;
  cells: number[];
  gapsMetres: number[];
  otherCells: number[];
  otherGapsMetres: number[];
}

/** The ways to read a circle's matches. Each gives rows of `id`, `rank` and, if it sorts, `closeness`. */
export function feedScans(store: Store, given: Slots<FeedValues>, shape: FeedShape) {
  const { on, sort, nearestFirst } = shape;
  // A planner that sees a limit may take a cell for smaller than that, and sort all of it.
  const [cap, depth] = [unseen(given.countCap, 'bigint'), unseen(given.depth, 'bigint')];
  const { column, direction } = DEAL_ORDERS[sort];
  const [rank, way, closeness] = [sql.ref(column), sql.raw(direction), closenessTo(given)];
  const columns = sql`deals.id, ${rank} as rank ${nearestFirst ? sql`, ${closeness} as closeness` : sql``}`;
  const worst = sql.raw(direction === 'desc' ? 'min' : 'max');
  const reaches = (bar: Sql) => sql`${rank} ${sql.raw(direction === 'desc' ? '>=' : '<=')} ${bar}`;

  const isWanted = (filters: FiltersOn) =>
    sql`${isOnOffer(store)} and ${passes(filters, given)} ${shape.hasKey ? sql`and ${isAfterKey(given, shape)}` : sql``}`;
  const isMatch = sql`${isWithin(given)} and ${isWanted(on)}`;

  const grid = { column: shape.column, cells: given.cells, gaps: given.gapsMetres };
  const other = shape.otherColumn && {
    column: shape.otherColumn,
    cells: given.otherCells,
    gaps: given.otherGapsMetres,
  };
  const eachCell = (cells: Sql) => sql`unnest(${unseen(cells, 'integer[]')}) as grid (cell)`;
  const inCell = (gridColumn: string, select: Sql, rest: Sql) =>
    sql`lateral (select ${select} from deals where ${sql.ref(gridColumn)} = grid.cell and ${rest}) as found`;
  /** From the nearest cell outwards. */
  const inCells = (select: Sql, rest: Sql, { column, cells } = grid) =>
    sql`select found.* from ${eachCell(cells)}, ${inCell(column, select, rest)}`;

  /**
   * A deal is where its business is, so a closed or a distant one rules out all of its deals.
   * The planner would cache each business's deals, which it never asks for twice, but cannot by a point.
   */
  const ofOpenBusinesses = (select: Sql) => sql`
    select found.* from ${eachCell(grid.cells)}, lateral (
      select id, point(in_fine_cell, 0) as cell from businesses
      where ${sql.ref(`in_${grid.column}`)} = grid.cell and ${isOpenAtMinute(given)}
        and cos(radians(latitude)) * cos(radians(longitude)) * ${given.x}
          + cos(radians(latitude)) * sin(radians(longitude)) * ${given.y}
          + sin(radians(latitude)) * ${given.z} >= ${given.minDot}
      limit (select null::bigint)) as open, lateral (
      select ${select} from deals
      where fine_cell = open.cell[0]::integer and business_id = open.id and ${isWanted({ ...on, openNow: false })}
      limit ${cap}) as found`;

  function anyUpToCap(select: Sql) {
    const isOnlyOpen = on.openNow && !(on.category || on.group || on.endingSoon || on.maxPrice);
    const all = isOnlyOpen
      ? ofOpenBusinesses(select)
      : inCells(select, sql`${isMatch} limit ${cap}`);
    return sql`${all} limit ${cap}`;
  }

  function sample(select: Sql, cells = grid) {
    const size = sql`${sql.lit(SAMPLED_TIMES)} * ${depth}`;
    return sql`${inCells(select, sql`${isMatch} limit ${size}`, cells)} limit ${size}`;
  }

  /** The matches of these cells that are as near as some `depth` of them, and how near that is. */
  function nearestIn(cells: typeof grid) {
    return {
      bar: sql`select bar, ${sql.lit(EARTH_RADIUS_METRES)} * acos(least(bar, 1)) + 1 as reach from coalesce((
        select closeness from (${sample(sql`${closeness} as closeness`, cells)}) as close
        order by closeness desc offset ${depth} - 1 limit 1), -1) as bar`,
      rows: sql`select found.*
        from unnest(${unseen(cells.cells, 'integer[]')}, ${unseen(cells.gaps, 'integer[]')}) as grid (cell, gap),
          ${inCell(cells.column, columns, sql`grid.gap <= bound.reach and ${closeness} >= bound.bar and ${isMatch} offset 0`)}`,
    };
  }

  return {
    order: sql`${sql.raw(nearestFirst ? 'closeness desc,' : '')} rank ${way}, id ${way}`,
    /** Rows with no columns. */
    counted: () => anyUpToCap(sql``),
    upToCap: () => anyUpToCap(columns),

    /** The first `depth` matches set a bar, and each cell's index is read only down to that. */
    bestOfEachCell() {
      // The planner takes every cell for an average one, and would sort all of a city's cheap deals.
      // Adding 0 keeps it off the index of prices.
      const isInOrder =
        on.maxPrice && sort === 'recommended'
          ? sql`${isWithin(given)} and ${isWanted({ ...on, maxPrice: false })}
            and deals.price_per_participant + 0 <= ${unseen(given.maxPrice, 'numeric')}`
          : isMatch;
      const best = sql`order by ${rank} ${way}, deals.id ${way} limit ${depth}`;
      const bar = sql`(select ${worst}(rank)
        from (${inCells(sql`${rank} as rank`, sql`${isInOrder} ${best}`, other || grid)} limit ${depth}) as first)`;
      return inCells(columns, sql`${isInOrder} and ${reaches(bar)} ${best}`, other || grid);
    },

    /** The index of endings is in no order of rank, but passes quickly over what is under a bar. */
    bestByEnding() {
      const bar = sql`(select ${worst}(rank) from (
        select rank from (${sample(sql`${rank} as rank`)}) as sampled order by rank ${way} limit ${depth}) as best)`;
      return inCells(columns, sql`${isMatch} and ${reaches(bar)} offset 0`);
    },

    /** Reads all matches in the cells that the page may reach into, and no other deal. */
    nearestByCells() {
      const wide = nearestIn(grid);
      const inWide = sql`select nearest.* from (${wide.bar} offset 0) as bound, lateral (${wide.rows} offset 0) as nearest`;
      if (!other) return inWide;
      const near = nearestIn(other);
      const isEnough = sql`bound.reach <= ${sql.lit(NEAR_METRES)}`;
      return sql`select either.* from (${near.bar} offset 0) as bound, lateral (
        select * from (${near.rows} offset 0) as nearest where ${isEnough} union all
        select * from (${inWide} offset 0) as nearest where not ${isEnough}) as either`;
    },

    /**
     * Needs at least `depth` matches. Their index holds the globe as seen along its x axis, where no
     * two points are further apart than in space. So any `depth` matches give a reach, and a box of
     * that reach holds every nearer one, also across a pole or the date line.
     */
    nearestByTree() {
      const matches = sql`select ${columns} from deals where ${isMatch}`;
      const flat = sql`point(deals.y, deals.z)`;
      const centre = sql`(select point(${given.y}, ${given.z}))`;
      return sql`
        select found.* from (
          select sqrt(2 - 2 * min(closeness) + 1e-14) as reach
          from (${matches} order by ${flat} <-> ${centre} limit ${depth}) as close
        ) as bound, lateral (
          ${matches} and ${flat} <@ box(${centre} - point(reach, reach), ${centre} + point(reach, reach))
          offset 0) as found`;
    },
  };
}

function isAfterKey(given: Slots<FeedValues>, { sort, nearestFirst }: FeedShape) {
  const byRank = isRankedAfter(sort, given.lastRank, given.lastId);
  if (!nearestFirst) return byRank;
  const [own, bound] = [closenessTo(given), unseen(given.lastCloseness, 'float8')];
  return sql`(${own} < ${bound} or ${own} = ${bound} and ${byRank})`;
}
